#include "viewer.hpp"

namespace ebertan::test {
namespace {

// A wall runs down from the top between Ann and Bob, and a pillar stands in the far corner.
struct Taken : Viewer {
    Taken() {
        std::vector<std::string> rows(24, std::string(64, '0'));
        for (size_t row = 0; row < 20; ++row) {
            rows[row][10] = '9';
        }
        rows[23][63] = '9';
        draw_map(rows);
        folder.write("actions/Spells.xml", R"(<Actions><Action name="Fireball" damage="395" seconds="1.8"/>
            <Action name="FireDrop" damage="50" seconds="1.8"/>
            <Action name="MoonPrayer" manaGain="190" seconds="3.5"/></Actions>)");
        start(R"(<Map heights="map.pgm" heightScale="9"/><Mover name="Legs" climb="1" drop="1"/>)" +
              npc_xml("Ann", {4, 4}, "Adept",
                      R"(<FSM>BasicFSM</FSM><Actions>Spells</Actions><Mover>Legs</Mover>
                         <Task><Place x="1" z="1"/></Task>)") +
              npc_xml("Bob", {50, 4}, "Novice"));
        send({{"do", "possess"}, {"npc", world.find("Ann")}});
    }

    json cast(const char* action, const char* target) {
        return {{"do", "cast"}, {"action", action}, {"target", target == nullptr ? 0 : world.find(target)}};
    }
};

} // namespace

TEST_CASE_FIXTURE(Taken, "a hero stands until told, runs round a wall, and goes its own way when let go") {
    step(30);
    CHECK(frame()["possessed"] == world.find("Ann"));
    CHECK(picture().x[0] == 4.5F);

    send({{"do", "walk"}, {"x", 14}, {"z", 4}});
    CHECK(detail("Ann")["path"].back() == json{{"x", 14}, {"z", 4}});
    const float stride = world.inspect(world.find("Ann")).run_speed / 30;
    Picture before = picture();
    for (int tick = 0; tick < 2000 && detail("Ann")["movement"] == "under way"; ++tick) {
        step(1);
        const Picture now = picture();
        REQUIRE(std::hypot(now.x[0] - before.x[0], now.z[0] - before.z[0]) < stride * 1.001F);
        REQUIRE((static_cast<int>(now.x[0]) != 10 || now.z[0] >= 20));
        before = now;
    }
    CHECK(before.x[0] == 14.5F);
    CHECK(before.z[0] == 4.5F);

    send({{"do", "possess"}, {"npc", 0}});
    step(30);
    CHECK(frame()["possessed"] == 0);
    CHECK(detail("Ann")["path"].back() == json{{"x", 1}, {"z", 1}});
}

TEST_CASE_FIXTURE(Taken, "a hero goes after a target that is out of reach, and queues a second action") {
    send(cast("FireDrop", "Bob"));
    CHECK(detail("Ann")["target"] == world.find("Bob"));
    for (int tick = 0; tick < 2000 && detail("Ann")["casting"].is_null(); ++tick) {
        step(1);
    }
    CHECK(detail("Ann")["casting"] == "FireDrop");
    CHECK(detail("Ann")["path"].empty());
    send(cast("MoonPrayer", nullptr));
    step(120);
    CHECK(detail("Ann")["casting"] == "MoonPrayer");
    CHECK(frame()["hits"][0]["npc"] == world.find("Bob"));
    CHECK(picture().health[1] < 255);
}

TEST_CASE_FIXTURE(Viewer, "a hero crosses a link at once, and an NPC's link is noted") {
    start(R"(<Map width="40" depth="20"><Obstacle x="20" z="0" depth="20" height="9"/>
             <Link from="15 10" to="25 10" kind="ladder" seconds="2"/></Map>)" +
          npc_xml("Ann", {12, 10}, "Adept", R"(<FSM>BasicFSM</FSM><Task><Place x="28" z="10"/></Task>)"));
    SUBCASE("by itself") {
        step(120);
        CHECK(frame()["incidents"][0]["text"] == "Takes the ladder to 25, 10.");
    }
    SUBCASE("taken over in the middle of a step") {
        step(12);
        send({{"do", "possess"}, {"npc", world.find("Ann")}});
        send({{"do", "walk"}, {"x", 30}, {"z", 10}});
        for (int tick = 0; tick < 200; ++tick) {
            step(1);
            REQUIRE(std::abs(picture().x[0] - 20.5F) >= 5);
        }
        CHECK(picture().x[0] == 30.5F);
    }
}

TEST_CASE_FIXTURE(Taken, "a hero refuses what it cannot do") {
    CHECK(refusal_of({{"do", "walk"}, {"x", 63}, {"z", 23}}) == "Ann has no way to 63,23");
    CHECK(contains(refusal_of({{"do", "walk"}, {"x", -5}, {"z", 900}}), "off the map"));
    CHECK(refusal_of(cast("Firebal", "Bob")).starts_with(R"(unknown action "Firebal")"));
    CHECK(refusal_of(cast("Fireball", nullptr)) == "Fireball: no target");
    CHECK(refusal_of(cast("Fireball", "Ann")) == "Ann cannot be its own target");
}

TEST_CASE_FIXTURE(Taken, "a hero goes round someone in its way, and stops short of one on its goal") {
    const auto walk_to = [&](int x) {
        send({{"do", "walk"}, {"x", x}, {"z", 4}});
        for (int tick = 0; tick < 2000 && detail("Ann")["movement"] == "under way"; ++tick) {
            step(1);
            REQUIRE(detail("Ann")["cell"] != detail("Bob")["cell"]);
        }
        return detail("Ann")["cell"];
    };
    walk_to(47);
    CHECK(walk_to(53) == json{{"x", 53}, {"z", 4}});
    CHECK(walk_to(50) == json{{"x", 51}, {"z", 4}});
}

} // namespace ebertan::test
