#include "claims/slot_layout.hpp"

#include <set>

namespace ebertan::core {

SlotLayout::SlotLayout(const Space& space, const Movers& movers, const ScenarioDefinition& scenario)
    : space_(space), movers_(movers), bodies_step_(!space.has_floors() && !scenario.game.moves) {
    for (const GroupDefinition& group :
         space.has_floors() ? std::span<const GroupDefinition>() : scenario.groups) {
        if (std::ranges::count(listed_movers_, group.mover) == 0) {
            listed_movers_.push_back(group.mover);
        }
    }
}

SlotLayout::Key SlotLayout::key_of(const Place& place) const {
    const float storeys = place.point.y / std::max(space_.cell_size(), 1.0F);
    const bool has_own_floor = place.is_aloft && place.has_floor;
    return {place.cell.x, place.cell.z,
            has_own_floor ? static_cast<int32_t>(std::clamp(std::floor(storeys + 0.5F), -1e9F, 1e9F)) : 0};
}

void SlotLayout::vacate(const Place& place) {
    std::map<Key, uint32_t>& taken = taken_.edit();
    if (const auto found = taken.find(key_of(place)); found != taken.end() && --found->second == 0) {
        taken.erase(found);
    }
}

bool SlotLayout::is_open(const Place& place) const {
    if (!space_.has_map() || (place.is_aloft && place.is_exact)) {
        return true;
    }
    const Terrain& terrain = space_.terrain();
    const auto bears = [&](uint32_t mover) { return movers_[mover].graph().can_stand(place.cell); };
    return terrain.has_ground(place.cell) && terrain.obstacle(terrain.grid().index(place.cell)) <= 0 &&
           (listed_movers_.empty() || std::ranges::any_of(listed_movers_, bears));
}

// An object that is itself an obstacle, such as a table, has its slots all around that.
bool SlotLayout::leads_to(const Place& from, const Place& next) const {
    const auto steps = [&](uint32_t mover) {
        return movers_[mover].graph().can_step(from.cell, direction_of(next.cell - from.cell));
    };
    return !is_open(from) || (is_open(next) && (!is_on_the_grid(from) || listed_movers_.empty() ||
                                                std::ranges::any_of(listed_movers_, steps)));
}

Place SlotLayout::beside(const Place& object, Cell cell) const {
    if (!object.is_exact || is_on_the_grid(object)) {
        return object.is_exact && space_.has_ground(cell)
                   ? space_.place_of(space_.middle(cell, space_.terrain().height(cell)))
                   : space_.place_of(cell);
    }
    Place place = object;
    place.point = object.point + offset_of(cell - object.cell) * space_.cell_size();
    place.cell = cell;
    return place;
}

// Bodies that take no steps need no cell to themselves, so two objects may have points in one.
std::optional<Place> SlotLayout::own_place(const Place& object) const {
    const bool has_room = (object.is_exact && !bodies_step_) || !taken_->contains(key_of(object));
    return has_room && is_open(object) ? std::optional(object) : std::nullopt;
}

std::vector<Place> SlotLayout::places_around(const Place& object, size_t count) const {
    constexpr int32_t farthest = 8; // cells
    using Rank = std::array<int32_t, 3>;
    std::vector<Place> places;
    std::set<Rank> open{{0, 0, 0}};
    std::set<Rank> offered = open;
    while (places.size() < count && !open.empty()) {
        const auto [apart, z, x] = open.extract(open.begin()).value();
        const Place place = apart == 0 ? object : beside(object, object.cell + Cell{x, z});
        if (apart != 0 && is_open(place) && !taken_->contains(key_of(place))) {
            places.push_back(place);
        }
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            const Cell next = place.cell + step;
            const Rank rank{squared_distance(object.cell, next), z + step.z, x + step.x};
            if (rank[0] <= farthest * farthest && space_.contains(next) && !offered.contains(rank) &&
                leads_to(place, beside(object, next))) {
                offered.insert(rank);
                open.insert(rank);
            }
        }
    }
    return places;
}

} // namespace ebertan::core
