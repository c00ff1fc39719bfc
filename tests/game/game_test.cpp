#include "game/field.hpp"

#include <set>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(Field, "points and cells convert both ways, and sight follows the game's own obstacles") {
    const ebt_point middle = world.point_at({10, 3});
    CHECK(middle.x == 21);
    CHECK(middle.y == 1);
    CHECK(middle.z == 7);
    CHECK(world.cell_at({21.9F, 0, 6}).x == 10);
    CHECK(world.cell_at({22, 0, 6}).x == 11);
    CHECK(world.line_of_sight({11, 3, 7}, {31, 3, 7}));
    CHECK_FALSE(world.line_of_sight({11, 3, 41}, {31, 3, 41}));
    const ebt_npc ann = add("Ann", {5, 20}, nullptr);
    CHECK(world.sees(ann, add("Bob", {9, 20}, nullptr)));
    CHECK_FALSE(world.sees(ann, add("Cy", {15, 20}, nullptr, 2)));
    CHECK(world.relation(ann, world.find("Bob")) == EBT_RELATION_ALLY);
    CHECK(world.relation(ann, world.find("Cy")) == EBT_RELATION_ENEMY);
    CHECK(world.can_step(ann, {9, 20}, {9, 21}));
    CHECK_FALSE(world.can_step(ann, {9, 20}, {10, 21})); // past the obstacle's corner
    CHECK_FALSE(world.can_step(ann, {10, 20}, {10, 20}));
}

TEST_CASE_FIXTURE(Field, "poses move at an even speed, whatever the frame rate") {
    on["*"] = [](Npc npc) { npc.go_to({28, 12}, Pace::Run); };
    add("Ann", {2, 2}, "Puppet");
    for (int frame = 0; frame < 5; ++frame) { // until it has gathered speed
        world.advance(0.1);
    }
    uint32_t ticks = 0;
    ebt_pose last = *world.poses().begin();
    for (int frame = 0; frame < 144 * 3; ++frame) {
        ticks += world.advance(1.0 / 144);
        const ebt_pose pose = *world.poses().begin();
        const float speed =
            std::hypot(pose.position.x - last.position.x, pose.position.z - last.position.z) * 144;
        CHECK(speed == doctest::Approx(7.5).epsilon(0.08));
        CHECK(pose.position.y == doctest::Approx((pose.position.x - 1) / 20).epsilon(0.02));
        CHECK(std::abs(pose.heading - last.heading) <= 5.01F);
        last = pose;
    }
    CHECK(ticks == 90);
    CHECK(last.speed == doctest::Approx(7.5).epsilon(0.08));
}

TEST_CASE_FIXTURE(Field, "a frame has the events of all its ticks, and of none twice") {
    on["*"] = [](Npc npc) { npc.say("tick"); };
    add("Ann", {2, 2}, "Puppet");
    CHECK(world.advance(0.1) == 3);
    CHECK(world.events().size() == 4);
    CHECK(world.advance(0.01) == 0);
    CHECK(world.events().size() == 0);
    CHECK(world.advance(60) == 7);
}

TEST_CASE_FIXTURE(Field, "a removed NPC's handle is stale for good, and its place is used again") {
    const ebt_npc ann = add("Ann", {2, 2}, "BeastFSM");
    std::set<ebt_npc> handles{ann};
    for (int turn = 0; turn < 2500; ++turn) {
        const ebt_npc npc = add(nullptr, {3, 2}, "BeastFSM", 2);
        CHECK(handles.insert(npc).second);
        world.tick();
        world.remove(npc);
        world.move(ann, {5, 0, 5}, 0);
    }
    CHECK(world.npcs().size() == 1);
    CHECK(world.poses().size() == 1);
    CHECK(world.costs().at(0).npc_count == 1);
    CHECK_THROWS_AS((void)world.npc(*handles.rbegin()), Error);
}

TEST_CASE_FIXTURE(Field, "a player stands wherever the game puts it, and NPCs treat it like anyone else") {
    on["*"] = [](Npc npc) { npc.cast_best(); };
    const ebt_npc hero = add("Hero", {30, 30}, nullptr);
    add("Foe", {2, 2}, "Puppet", 2);
    world.move(hero, {4.5F, 7, 4.25F}, -90);
    CHECK((*world.poses().begin()).position.y == 7);
    CHECK(npc("Hero").heading == 270);
    CHECK(npc("Hero").cell.x == 2);
    world.move(hero, {13, 0, 5}, 0);
    run(20);
    CHECK(npc("Hero").hp < 1000);

    CHECK(world.cast(hero, "Bolt") == EBT_CAST_OK);
    CHECK(world.cast(hero, "Bolt") == EBT_CAST_BUSY);
    run(20);
    CHECK(events(EBT_EVENT_HIT, "Foe").size() == 1);
    world.set_variable(hero, "mana", 0);
    CHECK(world.cast(hero, "Bolt") == EBT_CAST_CANNOT_PAY);
}

TEST_CASE("a game that flies the missiles reports their hits") {
    Field field(true);
    const ebt_npc hero = field.add("Hero", {2, 2}, nullptr);
    const ebt_npc foe = field.add("Foe", {6, 2}, nullptr, 2);
    const ebt_npc bystander = field.add("Bystander", {9, 9}, nullptr);
    field.run(1);
    field.world.cast(hero, "Bolt", foe);
    field.world.tick();
    uint32_t missile = 0;
    for (const ebt_event& event : field.world.events()) {
        missile = event.type == EBT_EVENT_MISSILE && event.other == foe && event.value == 24 ? event.missile
                                                                                             : missile;
    }
    field.run(60);
    CHECK(field.events(EBT_EVENT_HIT).empty());
    field.world.missile_hit(missile, bystander);
    CHECK_THROWS_AS(field.world.missile_hit(missile, foe), Error);
    field.run(1);
    CHECK(field.events(EBT_EVENT_HIT, "Bystander").at(0).value == 100);
}

TEST_CASE_FIXTURE(Field, "a suspended NPC stands and then goes on, and one can be given another behaviour") {
    on["*"] = [](Npc npc) {
        if (npc.tick() == 1) {
            npc.go_to({12, 2}, Pace::Run);
        }
    };
    const ebt_npc ann = add("Ann", {2, 2}, "Puppet");
    run(10);
    world.suspend(ann);
    run(100);
    CHECK(npc("Ann").cell.x == 4);
    world.suspend(ann, false);
    run(100);
    CHECK(npc("Ann").cell.x == 12);

    const std::array parameters{"round=12 2; 12 9", "pause = 0"};
    const ebt_behaviour_options guard{
        .size = sizeof(guard), .name = "GuardFSM", .parameters = parameters.data(), .parameter_count = 2};
    world.set_behaviour(ann, &guard);
    CHECK(run_until([&] { return npc("Ann").cell.z == 9; }, 300));
    world.set_behaviour(ann, nullptr);
    CHECK(npc("Ann").behaviour == nullptr);
}

TEST_CASE("a whole scenario comes from a game's archive, with no library loaded") {
    World world({.size = sizeof(ebt_world_options), .no_libraries = 1, .config_folder = "pak/shared"});
    CHECK(world.libraries().empty());
    world.supply("pak/one/level.xml",
                 R"(<Scenario><Map heights="Hill.PGM"/>)" + npc_xml("Ann", {1, 0}, "Sentry") + "</Scenario>");
    world.supply("pak/one/hill.pgm", "P2 2 1 9 0 9");
    world.supply("pak/shared/characters/Sentri.xml", "");
    CHECK_THROWS_WITH(world.load("pak/one/level.xml"),
                      R"(pak/one/level.xml:1: unknown character file "Sentry"; did you mean "Sentri"?)");
    world.supply("pak/shared/characters/Sentry.xml", R"(<NPC><Attributes hp="7"/></NPC>)");
    world.load("pak/one/level.xml");
    CHECK(world.npcs().at(0).hp == 7);
    CHECK(world.point_at({1, 0}).y == 1);
}

TEST_CASE_FIXTURE(Field, "one who was put somewhere, and walked on, lies where it died") {
    on["*"] = [](Npc npc) { npc.go_to({9, 2}, Pace::Run); };
    const ebt_npc ann = add("Ann", {2, 2}, "Puppet");
    world.move(ann, {7, 0, 5}, 0);
    run(90);
    world.set_variable(ann, "hp", 0);
    run(1);
    CHECK((*world.poses().begin()).position.x == 19);
}
