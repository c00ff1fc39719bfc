// Getting onto a slot's very place.
#include "claims/workshop.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

void load_without_map(Workshop& stage, const std::string& elements, bool game_routes) {
    auto options = defaults<ebt_load_options>();
    options.game_routes = game_routes ? 1 : 0;
    options.game_moves = game_routes ? 0 : 1;
    stage.world.load(stage.folder.write("open.xml", "<Scenario>" + elements + "</Scenario>").string(), options);
}

} // namespace

TEST_CASE_FIXTURE(Workshop, "whoever stands on a claimed place makes way") {
    std::string elements =
        puppet_xml("Ann", {2, 10}) + object_xml("Bench", {10, 10}) + puppet_xml("Idler", {10, 10});
    on["*"] = [](Npc /*npc*/) {};
    SUBCASE("one who is idle") {}
    SUBCASE("one who wants to stay") {
        on["Idler"] = [](Npc npc) { npc.go_to({10, 10}); };
    }
    SUBCASE("a whole crowd") {
        elements +=
            R"(<Spawn count="24"><Name>C</Name><Character>Adept</Character><FSM>Puppet</FSM><Area x="8" z="8" width="5" depth="5"/></Spawn>)";
    }
    SUBCASE("at the end of a passage") {
        elements += R"(<Map heights="flat.pgm"><Obstacle x="6" z="9" width="6" depth="1" height="3"/>
            <Obstacle x="6" z="11" width="6" depth="1" height="3"/><Obstacle x="11" z="10" width="1" depth="1" height="3"/></Map>)";
    }
    load(elements);
    on["Ann"] = take_a_bench;
    REQUIRE(arrives("Ann"));
    run(60);
    CHECK(are_one(npc("Ann").cell, {10, 10}));
}

TEST_CASE_FIXTURE(Workshop, "one who has settled beside a place moves onto it once it is its own") {
    load(puppet_xml("Ann", {2, 10}) + object_xml("Bench", {10, 10}) + puppet_xml("Idler", {10, 10}));
    on["Idler"] = [](Npc /*npc*/) {};
    on["Ann"] = [](Npc npc) { npc.go_to({10, 10}); };
    run(200);
    on["Ann"] = take_a_bench;
    CHECK(arrives("Ann"));
}

TEST_CASE_FIXTURE(Workshop, "a place on which a player or an enemy stands is passed over") {
    load(puppet_xml("Ann", {2, 10}) + object_xml("Near", {5, 10}) + npc_xml("Player", {5, 10}, "Adept") +
         object_xml("Middle", {8, 10}) + puppet_xml("Foe", {8, 10}, "Adept", "<Side>2</Side>") +
         object_xml("Far", {20, 10}));
    on["Foe"] = [](Npc /*npc*/) {};
    on["Ann"] = take_a_bench;
    run(5);
    CHECK(held_by("Ann") == "Far");

    world.move(world.find("Player"), world.point_at({20, 10}), 0);
    CHECK(arrives("Ann", 900));
    CHECK(held_by("Ann") == "Near");
}

TEST_CASE_FIXTURE(Workshop, "one whose slot is walled off on its way gets another, and is told") {
    load(puppet_xml("Ann", {20, 10}) + object_xml("East", {30, 10}) + object_xml("West", {2, 10}));
    int changes = 0;
    on["Ann"] = [&](Npc npc) {
        changes += npc.happened(EBT_HAPPENED_CLAIM_CHANGED) ? 1 : 0;
        take_a_bench(npc);
    };
    run(20);
    REQUIRE(held_by("Ann") == "East");
    raise_wall({26, 0}, 1, 64);
    CHECK(arrives("Ann"));
    CHECK(held_by("Ann") == "West");
    CHECK(changes == 1);
}

TEST_CASE_FIXTURE(Workshop, "each slot has a place of its own, on the object's side of a wall") {
    load(
        R"(<Map heights="flat.pgm"><Obstacle x="11" z="0" width="1" depth="60" height="3"/><Obstacle x="5" z="30" width="1" depth="1" height="3"/></Map>
            <Spawn count="15"><Name>W</Name><Character>Adept</Character><FSM>Puppet</FSM><Area x="0" z="15" width="8" depth="8"/></Spawn>)" +
        object_xml("Long", {10, 10}, "tags='bench' slots='9'") + object_xml("Next", {9, 10}) +
        object_xml("Twin", {9, 10}) + object_xml("Table", {5, 30}, "tags='bench' slots='4'"));
    on["*"] = take_a_bench;
    run(900);
    check_slots(world);
    CHECK(are_one(world.slot("Long").cell, {10, 10}));
    CHECK(are_one(world.slot("Next").cell, {9, 10}));
    CHECK(distance(world.slot("Table", 3).cell, {5, 30}) == 1);
    for (const ebt_npc_info& worker : world.npcs()) {
        CHECK(are_one(worker.cell, world.claimed(worker.npc).cell));
        CHECK(worker.cell.x < 11);
    }
}

TEST_CASE_FIXTURE(Workshop, "with the game's routes, a slot to which there is no way is changed for another") {
    load_without_map(*this,
                     puppet_xml("Ann", {0, 0}) + R"(<Object name="Locked" point="2.5 0 0.5" tags="bench"/>
        <Object name="Attic" point="0.5 30 0.5" tags="bench"/><Object name="Loft" point="-6.2 4 3.3" tags="bench"/>)",
                     true);
    on["*"] = take_a_bench;
    REQUIRE(run_until(
        [&] {
            std::vector<ebt_route_request> requests;
            std::ranges::copy(world.route_requests(), std::back_inserter(requests));
            for (const ebt_route_request& request : requests) {
                world.report_route(request.request,
                                   request.to.x > 0 ? std::vector<Point>() : std::vector{request.to});
            }
            return has_arrived("Ann");
        },
        600));
    CHECK(held_by("Ann") == "Loft");
    CHECK(std::abs(npc("Ann").position.y - 4) < 0.5);
}

TEST_CASE_FIXTURE(Workshop, "a body that the game moves is steered to its slot's point") {
    folder.write(
        "trees/Sit.xml",
        R"(<root BTCPP_format="4"><BehaviorTree ID="Sit"><Occupy tag="bench"/></BehaviorTree></root>)");
    load_without_map(*this,
                     npc_xml("Ann", {0, 0}, "Adept", "<Tree>Sit</Tree>") +
                         R"(<Object name="Bench" point="-5.1 0 3.9" tags="bench"/>)",
                     false);
    REQUIRE(run_until(
        [&] {
            const Point at = npc("Ann").position;
            const ebt_steering steering = *world.steering().begin();
            world.report_bodies({{sizeof(ebt_body),
                                  steering.npc,
                                  {at.x + (steering.velocity.x / 30), 0, at.z + (steering.velocity.z / 30)},
                                  0}});
            return has_arrived("Ann");
        },
        600));
    CHECK(std::hypot(npc("Ann").position.x + 5.1, npc("Ann").position.z - 3.9) < 0.31);
}
