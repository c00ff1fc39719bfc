#include "perception/neighbour_grid.hpp"

#include <random>

#include <doctest/doctest.h>

using namespace ebertan::core;

namespace {

constexpr int32_t side = 120;

ScenarioDefinition level_ground() {
    ScenarioDefinition scenario;
    scenario.map.heights = {side, side, 1, std::vector<float>(size_t{side} * side), ""};
    scenario.characters.emplace_back();
    return scenario;
}

struct Field {
    Field() {
        for (uint32_t count = 0; count < 1000; ++count) {
            add();
        }
    }

    int32_t below(int32_t end) { return static_cast<int32_t>(random() % static_cast<uint32_t>(end)); }
    // Most are in one corner, so that some buckets are full and some empty.
    Cell any_cell() {
        const int32_t end = below(3) == 0 ? side : side / 5;
        return {below(end), below(end)};
    }
    void add() {
        roster.add(std::to_string(++names), 0, static_cast<Side>(below(40)), space.place_of(any_cell()));
    }

    void change_someone() {
        const auto npc = static_cast<NpcIndex>(below(static_cast<int32_t>(roster.size())));
        const int32_t choice = below(8);
        if (!roster[npc].present) {
            add();
        } else if (choice == 0) {
            roster[npc].alive ? roster.kill(npc) : roster.revive(npc);
        } else if (choice == 1) {
            roster.remove(npc);
            add();
        } else if (choice == 2) {
            roster.change_side(npc, static_cast<Side>(below(40)));
        } else if (choice == 3) {
            roster.move(npc, any_cell());
            roster.move(npc, any_cell());
        } else {
            roster.move(npc, {std::min(roster[npc].cell.x + 1, side - 1), roster[npc].cell.z});
        }
    }

    std::mt19937 random{1};
    uint32_t names = 0;
    ScenarioDefinition scenario = level_ground();
    Terrain terrain{scenario.map};
    Space space{terrain, scenario};
    std::vector<NpcIndex> occupants = std::vector<NpcIndex>(size_t{side} * side, nobody);
    Roster roster{space, occupants, scenario, {}};
};

std::vector<std::array<int64_t, 4>> those_near(const NeighbourGrid& grid, Cell centre, int32_t radius) {
    std::vector<std::array<int64_t, 4>> found;
    grid.for_each_run_near(centre, radius, [&](std::span<const NeighbourGrid::Entry> run) {
        for (const NeighbourGrid::Entry& entry : run) {
            found.push_back({entry.handle, entry.at.x, entry.at.z, entry.side});
        }
    });
    return found;
}

} // namespace

TEST_CASE_FIXTURE(Field, "a grid that has followed the changes is the same as a new one") {
    NeighbourGrid followed;
    followed.update(space, roster);
    for (uint32_t round = 0; round < 300; ++round) {
        for (int32_t left = below(12); left > 0; --left) {
            change_someone();
        }
        REQUIRE(roster.changes().has_value());
        followed.update(space, roster);
        NeighbourGrid fresh;
        fresh.update(space, roster);
        const Cell centre = any_cell();
        REQUIRE(those_near(followed, centre, side) == those_near(fresh, centre, side));
        REQUIRE(those_near(followed, centre, 3) == those_near(fresh, centre, 3));
        CHECK(std::ranges::all_of(fresh.entries(), [&](const NeighbourGrid::Entry& entry) {
            return followed.may_have(Sides::Mask::of(entry.side), entry.cell() + Cell{9, -9}, 9);
        }));
        CHECK_FALSE(followed.may_have(Sides::Mask::of(1), {4 * side, 0}, side));
    }
}

TEST_CASE_FIXTURE(Field, "a sieve passes just those in its ring whose sides its mask has") {
    NeighbourGrid grid;
    grid.update(space, roster);
    for (uint32_t round = 0; round < 300; ++round) {
        const int32_t nearest = below(50);
        const NeighbourGrid::Sieve sieve{
            any_cell(), nearest, nearest + below(2000), {static_cast<uint32_t>(random())}};
        std::vector<NpcIndex> passed;
        grid.sift(sieve, [&](std::span<const uint32_t> places) {
            for (const uint32_t place : places) {
                passed.push_back(grid.entries()[place].npc());
            }
        });
        std::ranges::sort(passed);
        std::vector<NpcIndex> expected;
        for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
            const int32_t squared = squared_distance(sieve.centre, roster[npc].cell);
            if (squared >= sieve.nearest && squared <= sieve.farthest &&
                sieve.sides.bit(roster[npc].side) != 0) {
                expected.push_back(npc);
            }
        }
        REQUIRE(passed == expected);
    }
}
