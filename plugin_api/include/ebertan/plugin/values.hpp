// Functions that create the ABI's plain values. Part of <ebertan/plugin.hpp>.
#pragma once

#include <ebertan/plugin.h>

#include <cmath>

namespace ebertan {

using Cell = ebt_cell;
using Point = ebt_point;

inline float distance(Cell from, Cell to) {
    const float x = static_cast<float>(to.x) - static_cast<float>(from.x);
    const float z = static_cast<float>(to.z) - static_cast<float>(from.z);
    return std::sqrt((x * x) + (z * z));
}

// One of the ABI's structs, with its size set and every other field at its default.
template <class Struct>
constexpr Struct defaults() {
    Struct made{};
    made.size = sizeof(Struct);
    return made;
}

// Arguments and results of named functions.

inline ebt_value number_value(double number) {
    return {EBT_TYPE_NUMBER, 0, {number}};
}

inline ebt_value boolean_value(bool holds) {
    return {EBT_TYPE_BOOLEAN, 0, {holds ? 1.0 : 0.0}};
}

inline ebt_value name_value(const char* name) {
    ebt_value value{EBT_TYPE_NAME, 0, {}};
    value.as.name = name;
    return value;
}

inline ebt_value place_value(Cell place) {
    ebt_value value{EBT_TYPE_PLACE, 0, {}};
    value.as.place = place;
    return value;
}

// The point must outlive the value.
inline ebt_value point_value(const Point* point) {
    ebt_value value{EBT_TYPE_POINT, 0, {}};
    value.as.point = point;
    return value;
}

inline ebt_value npc_value(ebt_npc npc) {
    ebt_value value{EBT_TYPE_NPC, 0, {}};
    value.as.npc = npc;
    return value;
}

} // namespace ebertan
