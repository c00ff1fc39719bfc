// The levels of bench_frames, judged by counts of work and of ticks.
#include "crowd/pool.hpp"
#include "troubles.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::bench;

namespace {

constexpr int32_t side = 256;

std::string navigation(const char* paths, uint32_t budget) {
    return std::string("<Navigation paths='") + paths + "' budget='" + std::to_string(budget) + "'/>";
}

void load(const Level& level, World& world) {
    level.load(world);
    world.prepare_paths("Walker", EBT_PATH_FAST); // for the level's own questions
}

// With an edit now and then, as a search that is under way must outlast those.
std::vector<uint64_t> play_on(World& world, uint32_t ticks) {
    std::vector<uint64_t> seen;
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        if (const auto now = static_cast<int32_t>(world.info().tick); now % 4 == 0) {
            world.edit_map({.size = sizeof(ebt_map_edit),
                            .corner = {now * 37 % side, now * 11 % side},
                            .has_obstacle = 1,
                            .obstacle = 4});
        }
        world.tick();
        seen.push_back(world.hash());
        seen.push_back(world.info().path_work);
    }
    return seen;
}

} // namespace

TEST_CASE("no tick spends more than twice its budget, whatever the troubles") {
    for (const auto& [paths, budget] :
         {std::pair("fast", 20'000U), {"fast", 1000}, {"exact", 5000}, {"exact", 1000}}) {
        for (const bool is_hilly : {false, true}) {
            const Level level(side, is_hilly, navigation(paths, budget));
            World world;
            load(level, world);
            Troubles troubles(level, world, 100);
            uint64_t most = 0;
            while (world.info().tick < 130) {
                troubles.stir();
                world.tick();
                most = std::max(most, world.info().path_work);
            }
            CAPTURE(std::string(paths));
            CHECK(most >= budget);
            CHECK(most <= 2 * budget);
        }
    }
}

TEST_CASE("with no setting, a crowd is under way within two seconds, and a short trip within two ticks") {
    const Level level(side, true);
    World world;
    level.load(world);
    Troubles troubles(level, world, 1500);
    while (world.info().tick < 70) {
        troubles.stir();
        world.tick();
        troubles.observe();
    }
    REQUIRE(troubles.waits(false).size() >= 1500);
    CHECK(troubles.waits(false).back() <= 60);
    REQUIRE(troubles.waits(true).size() > 10);
    CHECK(troubles.waits(true).back() <= 2);
}

TEST_CASE("searches that span ticks go on alike after a save or a snapshot, and on threads") {
    for (const char* paths : {"fast", "exact"}) {
        CAPTURE(std::string(paths));
        const Level level(side, true, navigation(paths, 700));
        World world;
        load(level, world);
        Troubles troubles(level, world, 20);
        test::Pool pool(3);
        while (world.info().tick < 200) {
            troubles.stir();
            world.tick();
            if (world.info().tick % 45 == 9) {
                const Snapshot before = world.snapshot();
                World loaded(pool.options());
                level.load(loaded, world.save());
                const std::vector<uint64_t> straight = play_on(world, 30);
                CHECK(play_on(loaded, 30) == straight);
                world.restore(before);
                CHECK(play_on(world, 30) == straight);
                world.restore(before);
            }
        }
    }
}

TEST_CASE("prepare builds the tables of movers that only the game's NPCs have") {
    World world;
    Level(side, true, "<Navigation prepare='true'/>").load(world);
    const auto method = [&](uint32_t algorithm, const char* mover) {
        return std::string(
            world.find_path({sizeof(ebt_path_query), algorithm, {30, 30}, {120, 120}, mover}).method);
    };
    CHECK(method(EBT_PATH_EXACT, "Walker") == "landmarks");
    CHECK(method(EBT_PATH_FAST, "Walker") == "portals");
    CHECK(method(EBT_PATH_EXACT, nullptr) == "jump points");
}
