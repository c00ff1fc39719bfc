#include "ground/paths/route.hpp"
#include "ground/paths/short_search.hpp"
#include "random_land.hpp"

#include <map>

#include <doctest/doctest.h>

using namespace ebertan::core;

TEST_CASE("a short search finds a cheapest path, or gives up") {
    std::map<PathMethod, uint32_t> found;
    uint32_t given_up = 0;
    ShortSearch search;
    Steps steps;
    for (uint32_t seed = 0; seed < 12; ++seed) {
        RandomLand land(seed, {90, 70});
        const Cell from = land.open_cell();
        const std::vector<Cost> costs = land.costs_from(from);
        for (uint32_t trip = 0; trip < 150; ++trip) {
            const Cell to = land.open_cell();
            const PathResult result = search.find(land.graph, from, to, steps);
            if (result.gave_up) {
                ++given_up;
                CHECK_FALSE(result.found);
                continue;
            }
            CHECK((result.found ? land.cost_of_walk(from, to, steps) : unreached) ==
                  costs[land.grid.index(to)]);
            found[result.method] += result.found ? 1 : 0;
        }
    }
    CHECK(found[PathMethod::Grid] > 100);
    CHECK(found[PathMethod::Straight] > 10);
    CHECK(given_up > 100);
}

TEST_CASE("a route of any length gives its steps back in order") {
    std::mt19937 random(1);
    Route route;
    Steps plain;
    for (uint32_t round = 0; round < 200; ++round) {
        for (auto more = random() % 70; more > 0; --more) {
            plain.push_back(static_cast<Direction>(random() % direction_count));
            route.put_first(plain.back());
        }
        const auto dropped = static_cast<uint32_t>(random() % (plain.size() + 1));
        route.drop(dropped);
        plain.resize(plain.size() - dropped);
        Steps held;
        for (uint32_t count = route.size(); count > 0; --count) {
            held.push_back(route.after(count - 1));
        }
        CHECK(held == plain);
    }
}
