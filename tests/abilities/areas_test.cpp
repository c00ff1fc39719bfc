#include "abilities/ring.hpp"

#include <numbers>
#include <random>
#include <set>
#include <span>

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(Ring, "a circle hits the enemies around its target, or whomever it says") {
    const auto victims = [&](const std::string& hits) {
        arm(R"(<Action name="Blast" radius="3" damage="40" )" + hits + "/>");
        load(fighter("Ann", {13, 10}, 1) + fighter("Bob", {16, 10}, 2) + fighter("Near", {16, 13}, 2) +
             fighter("Far", {19, 11}, 2) + fighter("Pal", {17, 10}, 1) + fighter("Monk", {15, 9}, 3) +
             R"(<Neutral sides="1 3"/>)");
        order("Ann", "Blast", "Bob");
        run(1);
        return all(EBT_EVENT_HIT, &Happening::npc);
    };
    CHECK(victims("") == "Bob Near");
    CHECK(npc("Near").hp == 960);
    CHECK(events(EBT_EVENT_AREA).at(0).cell.x == 16);
    CHECK(events(EBT_EVENT_AREA).at(0).value == 3);
    CHECK(victims("hits='enemies allies'") == "Bob Near Pal");
    CHECK(victims("hits='caster neutrals enemies'") == "Ann Bob Near Monk");
}

TEST_CASE_FIXTURE(Ring, "circles and cones hit just those whom geometry puts in them") {
    for (uint32_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const double radius = 2.25 + static_cast<double>(random() % 9);
        const double cone = seed % 3 == 0 ? 0 : 21.5 + static_cast<double>(random() % 300);
        arm("<Action name='Blast' damage='1' range='99' radius='" + std::to_string(radius) +
            (cone > 0 ? "' cone='" + std::to_string(cone) : "") + "'/>");
        load(fighter("Ann", {20, 20}, 1) +
                 R"(<Spawn count="300"><Name>Foe</Name><Character>Equal</Character><Side>2</Side>
             <Area x="8" z="8" width="25" depth="25"/></Spawn>)",
             seed);
        const std::vector<ebt_npc_info> npcs = world.npcs();
        const ebt_cell aim = npcs[1].cell;
        const ebt_cell centre = cone > 0 ? npcs[0].cell : aim;
        world.cast(npcs[0].npc, "Blast", npcs[1].npc);
        const ebt_area told = world.area(npcs[0].npc, "Blast", npcs[1].npc);
        const std::set<ebt_npc> foretold(told.npcs, told.npcs + told.npc_count);
        run(1);
        for (const ebt_npc_info& foe : world.npcs()) {
            const double x = foe.cell.x - centre.x;
            const double z = foe.cell.z - centre.z;
            const double turn = std::atan2(z, x) - std::atan2(aim.z - centre.z, aim.x - centre.x);
            const double off = std::abs(std::remainder(turn * 180 / std::numbers::pi, 360));
            if (foe.side == 2 && std::abs(off - cone / 2) > 0.4) {
                REQUIRE((foe.hp < 1000) == (std::hypot(x, z) <= radius && (cone == 0 || off < cone / 2)));
            }
            REQUIRE((foe.hp < 1000) == foretold.contains(foe.npc));
        }
    }
}

TEST_CASE_FIXTURE(Ring, "a wall shelters from an area") {
    arm(quake_xml);
    seat(fighter("Hid", {18, 10}, 2) + fighter("Open", {16, 12}, 2));
    world.edit_map(
        {.size = sizeof(ebt_map_edit), .corner = {17, 9}, .depth = 3, .has_obstacle = 1, .obstacle = 5});
    order("Ann", "Quake", "Bob");
    run(1);
    CHECK(all(EBT_EVENT_STATUS, &Happening::npc) == "Bob Open");
}

TEST_CASE_FIXTURE(Ring, "a missile with an area bursts where its target stood") {
    arm(R"(<Action name="Bomb" radius="2" damage="40" speed="6"/>)");
    seat(fighter("Between", {12, 10}, 2) + fighter("Beside", {17, 10}, 2));
    order("Ann", "Bomb", "Bob");
    run(2);
    world.move(world.find("Bob"), world.point_at({16, 20}), 0);
    run(40);
    CHECK(all(EBT_EVENT_HIT, &Happening::npc) == "Beside");
    order("Ann", "Bomb", "Beside");
    run(2);
    world.remove(world.find("Beside"));
    run(40);
    CHECK(all(EBT_EVENT_MISS, &Happening::name) == "Bomb");
}

TEST_CASE_FIXTURE(Ring, "an area for friends lies around the friend aimed at, or else around its caster") {
    arm(R"(<Action name="Rally" radius="2" hits="allies caster"><Status name="brave" seconds="0.1"/></Action>)");
    seat(fighter("Pal", {11, 10}, 1) + fighter("Scout", {10, 16}, 1));
    for (const char* target : {"Bob", "Scout"}) {
        REQUIRE(order("Ann", "Rally", target) == EBT_CAST_OK);
        run(9);
    }
    CHECK(all(EBT_EVENT_STATUS, &Happening::npc) == "Ann Pal Ann Pal Scout Scout");
}

TEST_CASE_FIXTURE(Ring, "a game that owns hits, bodies and sight is told enough to resolve an area") {
    arm(quake_xml);
    options.game_moves = options.game_hits = 1;
    options.cell_size = 2;
    own_sight();
    const auto at = [](const char* name, const char* point, const std::string& side) {
        return at_xml(name, point, "<Actions>Own</Actions><Side>" + side + "</Side>", "Equal");
    };
    open(at("Ann", "-20 0 0", "1") + at("Bob", "-8.5 0 0.25", "2") + at("Near", "-8.5 0 6", "2") +
         at("Far", "-8.5 0 6.5", "2") + at("Above", "-8.5 4 0", "2"));
    const ebt_npc ann = world.find("Ann");
    order("Ann", "Quake", "Bob");
    run(1);
    REQUIRE(all(EBT_EVENT_AREA, &Happening::other) == "Bob");
    CHECK(events(EBT_EVENT_HIT).size() + events(EBT_EVENT_STATUS).size() == 0);

    const ebt_area area = world.area(ann, "Quake", world.find("Bob"));
    CHECK(apart(area.centre, {-8.5F, 0, 0.25F}) == 0);
    CHECK(area.radius == 6);
    CHECK(area.hits == EBT_HITS_ENEMIES);
    for (const ebt_npc victim : std::span(area.npcs, area.npc_count)) {
        world.strike(victim, ann, "Quake");
    }
    CHECK(statuses_of("Near") == "stun");
    CHECK(npc("Near").hp == 960);
    run(1);
    CHECK(all(EBT_EVENT_HIT, &Happening::npc) == "Bob Near");
}

TEST_CASE_FIXTURE(Ring, "a missile that the game flies bursts around whomever it strikes, or misses") {
    arm(R"(<Action name="Bomb" radius="2" speed="6"><Status name="wet" seconds="9"/></Action>)");
    options.game_flies_missiles = 1;
    open(R"(<Map heights="flat.pgm"/>)" + fighter("Ann", {10, 10}, 1) + fighter("Bob", {16, 10}, 2) +
         fighter("Cid", {30, 30}, 2) + fighter("Dan", {31, 30}, 2));
    for (const uint32_t missile : {1U, 2U}) {
        order("Ann", "Bomb", "Bob");
        run(1);
        world.missile_hit(missile, missile == 1 ? world.find("Cid") : 0);
    }
    run(1);
    CHECK(all(EBT_EVENT_STATUS, &Happening::npc) == "Cid Dan");
    CHECK(all(EBT_EVENT_MISS, &Happening::npc) == "Ann");
}
