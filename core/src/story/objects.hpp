#pragma once

#include "roster/scene.hpp"

#include <unordered_map>

#include <span>

namespace ebertan::core {

// What a story can speak of: a named place, or a character.
struct Object {
    const ObjectDefinition* place = nullptr;
    ebt_npc npc = 0;

    bool operator==(const Object&) const = default;
};

class Objects {
public:
    // `places` must outlive it.
    Objects(const Scene& scene, std::span<const ObjectDefinition> places);

    [[nodiscard]] std::span<const ObjectDefinition> places() const { return places_; }

    // A place hides a character of the same name.
    [[nodiscard]] std::optional<Object> find(const std::string& name) const;

    // The message for a name that `find` does not know.
    [[nodiscard]] std::string unknown(std::string_view name) const;

    // Nowhere, for a character that has left the world.
    [[nodiscard]] std::optional<Place> where(const Object& object) const;

    static float radius(const Object& object) {
        return object.place != nullptr ? object.place->radius : usual_arrival_radius;
    }

private:
    const Scene& scene_;
    std::span<const ObjectDefinition> places_;
    std::unordered_map<std::string, const ObjectDefinition*> by_name_;
};

} // namespace ebertan::core
