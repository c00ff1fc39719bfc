#include "space.hpp"

#include <cmath>
#include <numbers>
#include <stdexcept>

namespace ebertan::godot {
namespace {

constexpr double radians_in_degree = std::numbers::pi / 180;

Variant vector_in(const Space& space, Vector3 vector) {
    return space.is_2d ? Variant(Vector2{vector.x, vector.z}) : Variant(vector);
}

} // namespace

ebt_point Space::point(const Variant& position) const {
    if (position.type() != (is_2d ? GDEXTENSION_VARIANT_TYPE_VECTOR2 : GDEXTENSION_VARIANT_TYPE_VECTOR3)) {
        throw std::invalid_argument(position.text() + " is not a position: this world takes a " +
                                    (is_2d ? "Vector2" : "Vector3"));
    }
    const Vector3 at = is_2d ? Vector3{position.vector2().x, 0, position.vector2().y} : position.vector3();
    return {(at.x - origin.x) / scale, (at.y - origin.y) / scale, (at.z - origin.z) / scale};
}

Vector3 Space::placed(ebt_point point) const {
    return {origin.x + point.x * scale, origin.y + point.y * scale, origin.z + point.z * scale};
}

Variant Space::position(ebt_point point) const {
    return vector_in(*this, placed(point));
}

Variant Space::velocity(ebt_point velocity) const {
    return vector_in(*this, {velocity.x * scale, velocity.y * scale, velocity.z * scale});
}

float Space::heading(double rotation) const {
    const double degrees = rotation / radians_in_degree;
    return static_cast<float>(std::fmod(std::remainder(is_2d ? degrees + 90 : -degrees, 360) + 360, 360));
}

double Space::rotation(float heading) const {
    return std::remainder(is_2d ? heading - 90 : -heading, 360) * radians_in_degree;
}

Variant Space::variant_of(const ebt_value& value, float cell_size) const {
    const auto middle = [&](int32_t index) { return (static_cast<float>(index) + 0.5F) * cell_size; };
    switch (value.type) {
    case EBT_TYPE_NUMBER:
        return value.as.number;
    case EBT_TYPE_BOOLEAN:
        return value.as.number != 0;
    case EBT_TYPE_NAME:
        return value.as.name;
    case EBT_TYPE_NPC:
        return value.as.npc;
    case EBT_TYPE_POINT:
        return position(*value.as.point);
    case EBT_TYPE_PLACE:
        return position({middle(value.as.place.x), 0, middle(value.as.place.z)});
    default:
        return {};
    }
}

std::string Space::spelt(const Variant& value) const {
    if (value.type() == GDEXTENSION_VARIANT_TYPE_VECTOR2 || value.type() == GDEXTENSION_VARIANT_TYPE_VECTOR3) {
        const ebt_point at = point(value);
        return Variant(at.x).text() + ' ' + Variant(at.y).text() + ' ' + Variant(at.z).text();
    }
    if (value.type() < GDEXTENSION_VARIANT_TYPE_ARRAY) { // the packed ones come after it
        return value.text();
    }
    std::string list;
    for (const Variant& item : value.items()) {
        list += spelt(item) + ';';
    }
    return list;
}

} // namespace ebertan::godot
