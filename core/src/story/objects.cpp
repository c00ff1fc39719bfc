#include "story/objects.hpp"

#include "foundation/spelling.hpp"

namespace ebertan::core {

Objects::Objects(const Scene& scene, std::span<const ObjectDefinition> places)
    : scene_(scene), places_(places) {
    for (const ObjectDefinition& place : places) {
        by_name_.emplace(place.name, &place);
    }
}

std::optional<Object> Objects::find(const std::string& name) const {
    if (const auto place = by_name_.find(name); place != by_name_.end()) {
        return Object{.place = place->second};
    }
    const NpcIndex npc = scene_.roster.find_named(name);
    return npc == nobody ? std::nullopt : std::optional(Object{.npc = scene_.roster[npc].handle});
}

std::string Objects::unknown(std::string_view name) const {
    std::vector<std::string> names = scene_.roster.names();
    for (const ObjectDefinition& place : places_) {
        names.push_back(place.name);
    }
    return unknown_name("object", name, names);
}

std::optional<Place> Objects::where(const Object& object) const {
    if (object.place != nullptr) {
        const std::optional<Point>& point = object.place->spot.point;
        return point ? scene_.space.place_of(*point) : scene_.space.place_of(object.place->cell);
    }
    const NpcIndex npc = scene_.roster.find(object.npc);
    return npc == nobody ? std::nullopt : std::optional(scene_.roster.place(npc));
}

} // namespace ebertan::core
