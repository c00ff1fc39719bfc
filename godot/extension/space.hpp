#pragma once

#include "variant.hpp"

#include <ebertan/plugin.h>

namespace ebertan::godot {

// How the world lies in Godot's space. In 2D, Godot's y is the world's z.
struct Space {
    bool is_2d = false;
    Vector3 origin{}; // where the world's own is; in 2D, as (x, 0, y)
    float scale = 1;  // Godot's units in one of the world's

    // Throws std::invalid_argument unless it is a vector of this space.
    [[nodiscard]] ebt_point point(const Variant& position) const;
    [[nodiscard]] Vector3 placed(ebt_point point) const;
    [[nodiscard]] Variant position(ebt_point point) const;
    [[nodiscard]] Variant velocity(ebt_point velocity) const;

    // A rotation is in radians: a Node3D's about y, whose front is -z, or a Node2D's, whose front is +x.
    [[nodiscard]] float heading(double rotation) const;
    [[nodiscard]] double rotation(float heading) const;

    // An NPC becomes its handle, and a place the middle of its cell.
    [[nodiscard]] Variant variant_of(const ebt_value& value, float cell_size) const;

    // A parameter's value, as XML would have it.
    [[nodiscard]] std::string spelt(const Variant& value) const;
};

} // namespace ebertan::godot
