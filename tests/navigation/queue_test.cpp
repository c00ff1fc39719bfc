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
        REQUIRE(world.info().path_work <= 2 * budget);
        REQUIRE(total <= budget * (world.info().tick + 1));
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
    load_drawn(zigzag(), R"(<Navigation budget="3000" paths="exact"/>)" + puppet_xml("Fickle", {0, 0}) +
                             spawn_xml("N", 30, R"(x="5" z="5" width="50" depth="100")"));
    on["*"] = [](Npc npc) { npc.go_to({150 + static_cast<int32_t>(npc.tick() % 40), npc.cell().z}); };
    run(400);
    for (const ebt_npc_info& info : world.npcs()) {
        CHECK_FALSE(events(EBT_EVENT_MOVE, info.name).empty());
    }
}

TEST_CASE_FIXTURE(Walkabout, "exact tables are built only once an NPC has asked for a long exact path") {
    const auto method = [&] {
        return std::string(
            world.find_path({.size = sizeof(ebt_path_query), .from = {0, 0}, .to = {199, 60}}).method);
    };
    load_drawn(zigzag(), R"(<Navigation paths="exact"/>)" + puppet_xml("Ann", {0, 0}));
    send([](Cell /*from*/) { return Cell{20, 5}; });
    run(200);
    CHECK(method() == "grid");
    send([](Cell /*from*/) { return Cell{199, 0}; });
    run(200);
    CHECK(method() == "jump points");
}

TEST_CASE_FIXTURE(Walkabout, "many NPCs with one goal cost less than two searches of the whole map") {
    load_drawn(zigzag(),
               R"(<Navigation paths="exact"/>)" + spawn_xml("N", 100, R"(x="0" z="0" width="88" depth="120")"));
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

TEST_CASE_FIXTURE(Walkabout, "one whose far goal moves in every tick still finds its way round a long wall") {
    for (const std::string paths : {"fast", "exact"}) {
        CAPTURE(paths);
        load_drawn(zigzag(), "<Navigation budget='300' paths='" + paths + "'/>" + puppet_xml("Ann", {85, 5}));
        on["Ann"] = [](Npc npc) { npc.go_to({199, 5 + static_cast<int32_t>(npc.tick() % 3)}, Pace::Run); };
        CHECK(run_until([&] { return npc("Ann").cell.x > 150; }, 6000));
    }
}

TEST_CASE_FIXTURE(Walkabout, "one whose gate is blocked goes to a far one, or stays if that is blocked too") {
    std::vector<std::string> rows = walled(200, 300, 100, 1, 0);
    rows[10][100] = rows[290][100] = '.';
    for (const std::string paths : {"fast", "exact"}) {
        CAPTURE(paths);
        load_drawn(rows, "<Navigation budget='2000' paths='" + paths + "'/>" + puppet_xml("Ann", {98, 10}) +
                             puppet_xml("Bea", {150, 100}) + npc_xml("Near", {100, 10}, "Adept") +
                             npc_xml("Far", {100, 290}, "Adept"));
        Cell errand{150, 100};
        on["Ann"] = [](Npc npc) { npc.go_to({110, 10}, Pace::Run); };
        on["Bea"] = [&](Npc npc) { npc.go_to(errand, Pace::Run); };
        run(40);
        errand = {190, 170}; // while Ann's search is under way
        run(2);
        CHECK_FALSE(events(EBT_EVENT_MOVE, "Bea").empty());
        run(300);
        CHECK(events(EBT_EVENT_MOVE, "Ann").size() == 1);

        world.remove(world.find("Far"));
        CHECK(run_until([&] { return npc("Ann").cell.x == 110; }, 6000));
    }
}

TEST_CASE_FIXTURE(Walkabout, "many places are put in order within the budget, and through a save") {
    constexpr int32_t count = 600;
    std::string places;
    for (int32_t place = 0; place < count; ++place) {
        places += "<Place x='" + std::to_string(place * 77 % count) + "' z='1'/>";
    }
    on["Ann"] = [](Npc npc) { npc.follow_task(Pace::Run); };
    load("<Map width='600' depth='3'/><Navigation budget='2000'/>" +
         puppet_xml("Ann", {0, 0}, "Adept", "<Task ordered='false'>" + places + "</Task>"));
    run(10);
    const std::string saved = world.save();
    const auto play = [&] {
        for (int tick = 0; tick < 600; ++tick) {
            run(1);
            REQUIRE(world.info().path_work <= 2000);
        }
        return world.hash();
    };
    const uint64_t straight = play();
    CHECK(npc("Ann").cell.x > 30);
    CHECK(std::ssize(events(EBT_EVENT_MOVE)) <= npc("Ann").cell.x + 1); // it has never turned back
    world.load((folder.path() / "scenario.xml").string(),
               {.size = sizeof(ebt_load_options), .save = saved.data(), .save_size = saved.size()});
    CHECK(play() == straight);
}

TEST_CASE_FIXTURE(
    Walkabout, "a crowd starts its long lists of places soon, and within the budget, also behind other tasks") {
    std::string places;
    for (int32_t place = 0; place < 300; ++place) {
        places += "<Place x='" + std::to_string(place * 77 % 60) + "' z='" + std::to_string(place % 60) + "'/>";
    }
    const std::string errand = "<Task ordered='false' seconds='2'>" + places + "</Task>";
    on["*"] = [](Npc /*npc*/) {};
    load("<Map width='60' depth='60'/><Navigation budget='2000'/>" +
         spawn_xml("N", 300, R"(x="0" z="0" width="60" depth="60")",
                   "<Task seconds='1'><Place x='0' z='0' wait='9'/></Task>" + errand));
    for (int tick = 0; tick < 70; ++tick) {
        run(1);
        REQUIRE(world.info().path_work <= 2000);
    }
    CHECK(std::ranges::count(events(EBT_EVENT_TASK), "started", &Happening::text) == 600);
}

TEST_CASE_FIXTURE(Walkabout, "edits that keep every table on the way stale do not keep a search from ending") {
    std::vector<std::string> rows(64, std::string(900, '.'));
    rows[32].replace(0, 890, 890, '9');
    load_drawn(rows, R"(<Navigation budget="3000"/>)" + puppet_xml("Ann", {5, 30}));
    send([](Cell /*from*/) { return Cell{5, 34}; });
    const ebt_npc ann = world.find("Ann");
    for (int tick = 0; tick < 300 && world.inspect(ann).path_count < 1000; ++tick) {
        for (int32_t x = 16; x < 900; x += 32) {
            edit({x, 10}, 1, 1, tick % 2 == 0 ? "wall" : "plain");
        }
        run(1);
    }
    CHECK(world.inspect(ann).path_count > 1000);
}

TEST_CASE_FIXTURE(Walkabout, "a detour of middling length does not wait for hopeless ones to end") {
    std::vector<std::string> rows = walled(600, 400, 300, 1, 1);
    rows[300].replace(0, 150, 150, '9');
    rows[300][10] = '.';
    load_drawn(rows, R"(<Navigation paths="exact"/>)" + npc_xml("Porter", {300, 199}, "Adept") +
                         npc_xml("Usher", {10, 300}, "Adept") + puppet_xml("Ann", {10, 299}) +
                         spawn_xml("N", 20, R"(x="296" z="197" width="4" depth="5")"));
    on["*"] = [](Npc npc) { npc.go_to({320, 199}, Pace::Run); };
    run(150);
    on["Ann"] = [](Npc npc) { npc.go_to({10, 302}, Pace::Run); };
    CHECK(run_until([&] { return npc("Ann").cell.x != 10; }, 30));
}
