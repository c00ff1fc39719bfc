// What the descriptions take from each other.
#pragma once

#include "definitions/scenario.hpp"
#include "formats/descriptions/descriptions.hpp"

namespace ebertan::core::descriptions {

using namespace xml;

inline Type number_in(Range range) {
    return {Type::Kind::Number, range.least, range.most, range.excludes_least};
}

inline Type amount() {
    return number_in(amounts);
}

inline Type signed_amount() {
    return number_in(signed_amounts);
}

inline Type seconds() {
    return number_in(durations);
}

inline Type seed() {
    return {Type::Kind::Seed};
}

inline Type side() {
    return whole_number(side_numbers.least, side_numbers.most);
}

inline Type map_side() {
    return whole_number(1, longest_map_side);
}

// On the largest map, or without one. The readers let any through, as a better message can be given once the
// map is known.
inline Type coordinate() {
    return whole_number(-longest_map_side, longest_map_side - 1);
}

inline Parts corner() {
    return {attribute("x", coordinate(), required, "The x of the rectangle's top left (north-west) cell."),
            attribute("z", coordinate(), required, "The z of the rectangle's top left (north-west) cell.")};
}

inline Part height() {
    return attribute("y", number(-highest_ground, highest_ground),
                     otherwise("the height of the ground, or of the floor that the NPC is on"),
                     "The height of the place, in world units.");
}

inline Part point() {
    return attribute("point",
                     matching(R"(\s*-?[0-9.]+([ ,]+-?[0-9.]+){2}\s*)", "three numbers, as in `12.5 3 -4`"),
                     optional, "An exact position: x, y and z in world units. Use it instead of a cell.");
}

inline Part engine() {
    return attribute("engine", name(), otherwise("chosen by the file's extension"),
                     "The engine that runs the script, such as `luajit`, `machine` or `tree`.");
}

Part map_element();
Part listed_mover_element();
Part declared_status_element();
Part npc_element();
Part spawn_element();

} // namespace ebertan::core::descriptions
