#include "navigation/walkabout.hpp"

#include <set>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// Walls across, with their gaps at alternate ends.
std::vector<std::string> zigzag() {
    std::vector<std::string> rows(120, std::string(200, '.'));
    for (size_t z = 0; z < 110; ++z) {
        rows[z][90] = '9';
        rows[119 - z][110] = '9';
    }
    return rows;
}

constexpr uint64_t zigzag_cells = uint64_t{200} * 120;

} // namespace

TEST_CASE_FIXTURE(Walkabout, "5,000 requests in one tick keep to the budget, and each is served") {
    constexpr uint64_t budget = 6000;
    load_drawn(zigzag(), R"(<Navigation budget="6000"/>)" +
                             spawn_xml("N", 5000, R"(x="0" z="0" width="80" depth="120")") +
                             puppet_xml("Last", {150, 50}));
    send([](Cell from) { return from.x == 150 ? Cell{155, 50} : Cell{199 - from.x, from.z}; });
    std::set<ebt_npc> served; // it has moved, or knows who is in its way
    uint64_t total = 0;
    while (served.size() < 5001 && world.info().tick < 1000) {
        world.tick();
        total += world.info().path_work;
        // One search may overspend, and is then paid for.
        REQUIRE(world.info().path_work <= budget + zigzag_cells);
        REQUIRE(total <= budget * world.info().tick + 2 * zigzag_cells);
        for (const ebt_event& event : world.events()) {
            served.insert(event.npc);
        }
        for (const auto& [npc, movement] : movements) {
            if (movement == EBT_MOVEMENT_BLOCKED) {
                served.insert(npc);
            }
        }
        REQUIRE(served.contains(world.find("Last"))); // a short trip does not wait behind the long ones
        REQUIRE((world.info().tick > 1 || served.size() < 100));
    }
    CHECK(served.size() == 5001);
}

TEST_CASE_FIXTURE(Walkabout, "an NPC that keeps changing its mind keeps its place in the queue") {
    load_drawn(zigzag(), R"(<Navigation budget="3000"/>)" + puppet_xml("Fickle", {0, 0}) +
                             spawn_xml("N", 30, R"(x="5" z="5" width="50" depth="100")"));
    on["*"] = [](Npc npc) { npc.go_to({150 + static_cast<int32_t>(npc.tick() % 40), npc.cell().z}); };
    run(400);
    for (const ebt_npc_info& info : world.npcs()) {
        CHECK_FALSE(events(EBT_EVENT_MOVE, info.name).empty());
    }
}

TEST_CASE_FIXTURE(Walkabout, "tables are built only once an NPC has asked for a long path") {
    const auto method = [&] {
        return std::string(
            world.find_path({.size = sizeof(ebt_path_query), .from = {0, 0}, .to = {199, 60}}).method);
    };
    load_drawn(zigzag(), puppet_xml("Ann", {0, 0}));
    send([](Cell /*from*/) { return Cell{20, 5}; });
    run(200);
    CHECK(method() == "grid");
    send([](Cell /*from*/) { return Cell{199, 0}; });
    run(200);
    CHECK(method() == "jump points");
}

TEST_CASE_FIXTURE(Walkabout, "many NPCs with one goal cost less than two searches of the whole map") {
    load_drawn(zigzag(), spawn_xml("N", 100, R"(x="0" z="0" width="88" depth="120")"));
    send([](Cell /*from*/) { return Cell{199, 60}; });
    uint64_t total = 0;
    for (int tick = 0; tick < 10; ++tick) {
        run(1);
        total += world.info().path_work;
    }
    CHECK(total < 2 * zigzag_cells);
    for (const ebt_npc_info& info : world.npcs()) {
        CHECK_FALSE(events(EBT_EVENT_MOVE, info.name).empty());
    }
}

TEST_CASE_FIXTURE(Walkabout, "a game's own queries change nothing that NPCs do") {
    const auto hash_with = [&](bool queries) {
        load_drawn(zigzag(), spawn_xml("N", 20, R"(x="0" z="0" width="88" depth="120")"));
        send([](Cell from) { return Cell{199 - from.x, from.z}; });
        for (int tick = 0; tick < 60; ++tick) {
            run(1);
            if (queries) {
                CHECK(world.find_path({.size = sizeof(ebt_path_query), .from = {tick, 0}, .to = {199, 60}})
                          .cell_count > 200);
            }
        }
        return world.hash();
    };
    CHECK(hash_with(true) == hash_with(false));
}

TEST_CASE_FIXTURE(Walkabout, "a crowd whose far goal is walled in on the way stops beside it") {
    load_drawn(zigzag(), spawn_xml("N", 20, R"(x="0" z="100" width="40" depth="20")"));
    uint32_t refusals = 0;
    on["*"] = [&](Npc npc) {
        npc.go_to({190, 60}, Pace::Run, 6);
        movements[npc.self()] = npc.senses().movement;
        refusals += npc.senses().movement == EBT_MOVEMENT_NO_PATH ? 1 : 0;
    };
    run(20);
    edit({190, 60}, 1, 1, "wall");
    CHECK(all_arrive(4000));
    CHECK(refusals == 0);
}
