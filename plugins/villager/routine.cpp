#include "routine.hpp"

#include "draws.hpp"

#include <algorithm>

namespace villager {
namespace {

using ebertan::Npc;

constexpr uint32_t hours_in_a_day = 24;

std::vector<Cell> places_of(const std::vector<ebt_value>& list) {
    std::vector<Cell> places;
    places.reserve(list.size());
    for (const ebt_value& place : list) {
        places.push_back(place.as.place);
    }
    return places;
}

// A place may be given as a house or a well, which nobody can stand on.
Cell standing_room(Npc npc, Cell place) {
    return npc.can_stand(place) ? place : npc.nearest_reachable(place);
}

} // namespace

Routine::Routine(ebertan::Setup setup, ebertan::Parameters given)
    : homes_(places_of(given.list("homes"))), workplaces_(places_of(given.list("workplaces"))),
      gatherings_(places_of(given.list("gatherings"))), range_(static_cast<int32_t>(given.number("range"))),
      day_(static_cast<uint32_t>(given["day"].as.number * setup.host()->tick_rate)) {
    const auto tick_of = [&](const ebt_value& hour) {
        return static_cast<uint32_t>(hour.as.number * day_ / hours_in_a_day);
    };
    start_ = tick_of(given["hour"]);
    const std::vector<ebt_value> hours = given.list("hours");
    const auto is_earlier = [](const ebt_value& left, const ebt_value& right) {
        return left.as.number < right.as.number;
    };
    if (hours.size() != period_count || !std::is_sorted(hours.begin(), hours.end(), is_earlier)) {
        setup.error(
            "hours must list five in order: when it rises, goes to work, gathers, goes home and sleeps");
        return;
    }
    std::transform(hours.begin(), hours.end(), period_starts_.begin(), tick_of);
}

Habits Routine::pick_habits(Npc npc) const {
    const auto pick = [&](const std::vector<Cell>& places, Draw draw) {
        return standing_room(npc, places[draw_below(npc, draw, places.size())]);
    };
    const Cell home = homes_.empty() ? npc.cell() : pick(homes_, HomeDraw);
    return {
        .home = home,
        .workplace = workplaces_.empty() ? spot_near(npc, home, range_) : pick(workplaces_, WorkplaceDraw),
        .gathering = nearest_gathering(npc, home),
        .lateness = draw_below(npc, LatenessDraw, day_ / hours_in_a_day),
    };
}

// Without a list, the map is cut into squares, and those who live in one meet at its middle.
Cell Routine::nearest_gathering(Npc npc, Cell home) const {
    if (gatherings_.empty()) {
        const int32_t side = (2 * range_) + 1;
        const auto middle_of = [&](int32_t along) { // which is negative in half of a world with no map
            return along - (((along % side) + side) % side) + range_;
        };
        const Cell middle{middle_of(home.x), middle_of(home.z)};
        return npc.can_stand(middle) ? middle : home;
    }
    return standing_room(npc,
                         *std::min_element(gatherings_.begin(), gatherings_.end(), [&](Cell left, Cell right) {
                             return ebertan::distance(home, left) < ebertan::distance(home, right);
                         }));
}

Period Routine::period_at(uint32_t tick, const Habits& habits) const {
    const uint64_t time = (uint64_t{tick} + start_ + day_ - habits.lateness) % day_;
    const auto begun =
        std::upper_bound(period_starts_.begin(), period_starts_.end(), time) - period_starts_.begin();
    return begun == 0 ? Period::Night : static_cast<Period>(begun - 1);
}

Cell spot_near(Npc npc, Cell centre, int32_t reach) {
    constexpr uint32_t tries = 4;
    const auto offset = [&](uint32_t draw) {
        return static_cast<int32_t>(draw_below(npc, SpotDraw + draw, (2 * reach) + 1)) - reach;
    };
    for (uint32_t tried = 0; tried < tries; ++tried) {
        const Cell spot{centre.x + offset(2 * tried), centre.z + offset((2 * tried) + 1)};
        if (npc.can_stand(spot)) {
            return spot;
        }
    }
    return centre;
}

} // namespace villager
