// The ground's tables follow from its state, whatever was done and undone on the way there.
#include "foundation/archive.hpp"
#include "ground/ground.hpp"

#include <random>
#include <set>

#include <doctest/doctest.h>

using namespace ebertan::core;

namespace {

enum class Land : uint8_t { Flat, Hilly, Large };

struct Estate {
    explicit Estate(Land its_land)
        : land(its_land), ground(std::make_unique<Ground>(Terrain(map_of(its_land)))) {
        const MoverDefinition hiker{.costs = {1, 3}, .climb = 1, .drop = 2.5F, .slope_cost = 1};
        ground->movers.define(std::vector{land == Land::Flat ? MoverDefinition() : hiker});
        ground->movers.enlist(0);
    }

    // Rooms with a door in each wall.
    static MapDefinition map_of(Land land) {
        const Grid grid = land == Land::Large ? Grid{290, 230} : Grid{61, 50};
        MapDefinition map{.heights = {grid.width, grid.depth}, .kinds = {{"plain"}, {"swamp"}}};
        grid.whole().for_each([&](Cell cell) {
            const bool is_wall =
                (cell.x % 20 == 9 && cell.z % 20 != 3) || (cell.z % 20 == 9 && cell.x % 20 != 3);
            map.heights.samples.push_back(
                land == Land::Flat ? 0 : static_cast<float>((cell.x * cell.x / 9 + cell.z) % 23) / 16);
            map.obstacle_heights.push_back(is_wall ? 2 : 0);
        });
        return map;
    }

    [[nodiscard]] Pathfinder& paths() const { return ground->movers.use(0); }

    void want_tables() const {
        ground->movers.keep_ready(0, PathAlgorithm::Exact);
        paths().wants = {land != Land::Large, land == Land::Large};
    }

    // Does one thing that the seed decides, and gives all that could be observed of it.
    [[nodiscard]] uint64_t live(uint32_t seed) const {
        std::mt19937 random(seed);
        const auto below = [&](uint32_t bound) { return static_cast<int32_t>(random() % bound); };
        const Grid grid = ground->terrain.grid();
        const auto any_cell = [&] { return grid.cell(static_cast<CellIndex>(below(grid.cell_count()))); };
        if (const int32_t deed = below(60); deed < 18) {
            const Cell cell = deed < 12 ? Cell{9 + 20 * below(3), below(8)} : any_cell();
            ground->edit(
                {.area = grid.around({cell, 1, 1}, below(5) / 4), .obstacle = static_cast<float>(below(2))});
        } else if (deed < 21 && land != Land::Flat) {
            ground->edit({grid.around({any_cell(), 1, 1}, 2), static_cast<TerrainKind>(below(2)),
                          static_cast<float>(below(3))});
        } else if (deed < 24 && land == Land::Hilly) {
            ground->movers.set_cost(0, static_cast<TerrainKind>(below(2)), static_cast<float>(1 + below(3)));
        }
        Hash seen;
        seen.add(ground->movers.work_on_tables(uint64_t{land == Land::Large ? 2000U : 20U} << below(11)));

        Steps steps;
        const auto note = [&](const PathResult& result) {
            seen.add(static_cast<uint32_t>(result.method), result.expanded)
                .add(result.found ? 1 : 0)
                .add_text({reinterpret_cast<const char*>(steps.data()), steps.size()});
        };
        const Trip trip{any_cell(), any_cell()};
        const PathResult result = paths().find(trip, PathAlgorithm::Fast, steps);
        methods.insert(result.method);
        if (land != Land::Large) {
            Steps blind;
            paths().find(trip, PathAlgorithm::Dijkstra, blind);
            CHECK((!result.found || paths().graph().true_cost(trip.from, steps) ==
                                        doctest::Approx(paths().graph().true_cost(trip.from, blind))));
        }
        note(result);
        paths().consider_tables(PathAlgorithm::Fast, uint64_t{20} * result.work, 0);
        seen.add_cell(paths().regions().nearest_reachable(trip.from, trip.to));

        const Cell shared_goal{3, 30};
        for (int asker = 0; asker < 6; ++asker) {
            paths().shared_goals().count(shared_goal);
        }
        if (FlowField* field = paths().shared_goals().field_for(shared_goal)) {
            note(field->find({trip.from, shared_goal, 700}, steps));
        }
        return seen.add(ground->terrain.hash()).add(ground->movers.hash()).value();
    }

    void transfer(Archive& archive) const {
        archive(ground->terrain);
        ground->movers.transfer_costs(archive);
        ground->movers.transfer_tables(archive);
    }

    [[nodiscard]] std::string saved() const {
        Archive archive;
        transfer(archive);
        return archive.written();
    }

    Land land;
    std::unique_ptr<Ground> ground;
    mutable std::set<PathMethod> methods;
};

Estate loaded_from(const Estate& other) {
    const std::string bytes = other.saved();
    Estate estate(other.land);
    Archive archive(bytes);
    estate.transfer(archive);
    estate.paths().warm({});
    return estate;
}

std::set<PathMethod> methods_in_trial(Land land, uint32_t seed, uint32_t rounds) {
    std::mt19937 random(seed);
    const Estate straight(land);
    const Estate wandering(land);
    Estate loaded(land);
    for (const Estate* estate : {&straight, &wandering, static_cast<const Estate*>(&loaded)}) {
        estate->want_tables();
    }
    std::array<Ground::State, 2> snapshots;
    for (uint32_t round = 0; round < rounds; ++round) {
        CAPTURE(round);
        const uint32_t deed = seed * rounds + round;
        const uint64_t seen = straight.live(deed);
        REQUIRE(loaded.live(deed) == seen);

        // It does the deed, goes back to do others, and returns to where it was.
        wandering.ground->copy_to(snapshots[0]);
        REQUIRE(wandering.live(deed) == seen);
        wandering.ground->copy_to(snapshots[1]);
        for (uint32_t detour = random() % 3; detour > 0; --detour) {
            wandering.ground->restore(snapshots[random() % 2]);
            for (uint32_t others = random() % 4; others > 0; --others) {
                std::ignore = wandering.live(static_cast<uint32_t>(random()));
            }
        }
        const bool repeats = random() % 2 == 0;
        wandering.ground->restore(snapshots[repeats ? 0 : 1]);
        REQUIRE((!repeats || wandering.live(deed) == seen));

        if (random() % (land == Land::Large ? 16 : 4) == 0) {
            loaded = loaded_from(loaded);
            REQUIRE((loaded.saved() == straight.saved()));
            REQUIRE((wandering.saved() == straight.saved()));
        }
    }
    return straight.methods;
}

} // namespace

TEST_CASE("a table that was repaired, or rolled back, answers as one that is built afresh from a save") {
    for (uint32_t seed = 1; seed <= 3; ++seed) {
        CAPTURE(seed);
        CHECK(methods_in_trial(Land::Flat, seed, 120).contains(PathMethod::JumpPoints));
        CHECK(methods_in_trial(Land::Hilly, seed, 120).contains(PathMethod::Landmarks));
    }
    CHECK(methods_in_trial(Land::Large, 1, 50).contains(PathMethod::Portals));
}

TEST_CASE("a door that has been open costs its table no more repairs, and its save no more bytes") {
    const Estate estate(Land::Hilly);
    estate.want_tables();
    const auto swing = [&] {
        uint64_t work = 0;
        for (const float height : {0.0F, 2.0F}) {
            estate.ground->edit({.area = {{9, 20}, 1, 1}, .obstacle = height});
            work += estate.ground->movers.work_on_tables(UINT64_MAX);
        }
        return work;
    };
    const uint64_t building = estate.ground->movers.work_on_tables(UINT64_MAX);
    const uint64_t first = swing();
    CHECK((first > 0 && first < building / 2));
    for (int time = 0; time < 100; ++time) {
        CHECK(swing() == 0);
    }
    const size_t bytes = estate.saved().size();
    for (int time = 0; time < 1000; ++time) {
        swing();
    }
    CHECK(estate.saved().size() <= bytes + 4); // for the counts of changes, and their hash
}

TEST_CASE("a terrain cost that rises and falls back costs the tables no work") {
    const Estate estate(Land::Hilly);
    estate.want_tables();
    estate.ground->movers.work_on_tables(UINT64_MAX);
    for (const float cost : {4.0F, 2.0F, 1.0F, 9.0F}) {
        estate.ground->movers.set_cost(0, 0, cost);
        CHECK_FALSE(estate.ground->movers.has_table_work());
        CHECK_FALSE(loaded_from(estate).ground->movers.has_table_work());
    }
    estate.ground->movers.set_cost(0, 0, 0.5F);
    CHECK(estate.ground->movers.has_table_work());
}

TEST_CASE("an edit of the whole map is saved as one run for each row, and undoing it leaves nothing") {
    const Estate estate(Land::Flat);
    const size_t unedited = estate.saved().size();
    const Area whole = estate.ground->terrain.grid().whole();
    estate.ground->edit({.area = whole, .height = 4});
    CHECK(estate.saved().size() < unedited + 16 * static_cast<size_t>(whole.depth));
    CHECK(loaded_from(estate).ground->terrain.height(Cell{60, 49}) == 4);
    estate.ground->edit({.area = whole, .height = 0});
    CHECK(estate.ground->terrain.state().tiles->empty());
}
