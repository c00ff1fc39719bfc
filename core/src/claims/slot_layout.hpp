#pragma once

#include "foundation/copy_on_write.hpp"
#include "ground/paths/movers.hpp"
#include "ground/terrain/space.hpp"

#include <map>

namespace ebertan::core {

// Finds each slot a place of its own: the object's, and then the nearest open cells around it.
class SlotLayout {
public:
    SlotLayout(const Space& space, const Movers& movers, const ScenarioDefinition& scenario);

    // The object's own place, if that is open and no slot has it.
    [[nodiscard]] std::optional<Place> own_place(const Place& object) const;

    // Up to `count` places beside it that no slot has, nearest first. None lies beyond a wall.
    [[nodiscard]] std::vector<Place> places_around(const Place& object, size_t count) const;

    void take(const Place& place) { ++taken_.edit()[key_of(place)]; }
    void vacate(const Place& place);
    void vacate_all() { taken_ = {}; }

    auto state() { return std::tie(taken_); }

private:
    using Key = std::array<int32_t, 3>; // a cell, and a floor

    [[nodiscard]] Key key_of(const Place& place) const;
    [[nodiscard]] bool is_on_the_grid(const Place& place) const { return space_.has_map() && !place.is_aloft; }
    [[nodiscard]] bool is_open(const Place& place) const;
    [[nodiscard]] bool leads_to(const Place& from, const Place& next) const;
    [[nodiscard]] Place beside(const Place& object, Cell cell) const;

    const Space& space_;
    const Movers& movers_;
    std::vector<uint32_t> listed_movers_; // those of the scenario's NPCs
    bool bodies_step_;
    CopyOnWrite<std::map<Key, uint32_t>> taken_; // by how many slots
};

} // namespace ebertan::core
