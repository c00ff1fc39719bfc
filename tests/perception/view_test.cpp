#include "foundation/heading.hpp"
#include "support/puppet.hpp"

#include <numbers>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Lookout : PuppetStage {
    Lookout() {
        character("Narrow",
                  R"(<Side>1</Side><Senses fov="90"/><Speed turn="90"/><Animation state="Busy" name="peer"/>)");
        character(
            "Sneak",
            R"(<Side>2</Side><Variable name="visibility" max="1"/><Variable name="torch" max="2" start="0"/>)");
        on["Eye"] = [&](Npc npc) { senses = npc.senses(); };
    }

    void character(const std::string& name, const std::string& more) {
        folder.write("characters/" + name + ".xml", R"(<NPC><Attributes hp="9"/>)" + more + "</NPC>");
    }

    bool sees() {
        run(3);
        return senses.enemies > 0;
    }

    ebt_senses senses{};
};

} // namespace

TEST_CASE("a heading is within a tenth of a degree of atan2's, and exact at each eighth of a turn") {
    float worst = 0;
    for (int32_t x = -20; x <= 20; ++x) {
        for (int32_t z = -20; z <= 20; z += x == 0 && z == -1 ? 2 : 1) {
            const auto exact = core::as_heading(static_cast<float>(std::atan2(x, -z) * 180 / std::numbers::pi));
            worst = std::max(worst, std::abs(core::turn_between(exact, core::heading_of({x, z}))));
        }
    }
    CHECK(worst < 0.1F);
    CHECK(core::heading_of({0, -3}) == 0);
    CHECK(core::heading_of({-7, 7}) == 225);
    CHECK(core::as_heading(-1e-9F) == 0);
}

TEST_CASE_FIXTURE(Lookout, "an NPC sees only within its field of view, and turns at its turn rate") {
    load(puppet_xml("Eye", {10, 10}, "Narrow", "<Heading>180</Heading>") + npc_xml("Foe", {15, 10}, "Sneak"));
    CHECK_FALSE(sees());
    on["Eye"] = [&](Npc npc) {
        senses = npc.senses();
        npc.face(Cell{15, 10});
        npc.intent().state = 1;
    };
    run(10);
    CHECK(npc("Eye").heading == 150);
    CHECK(senses.enemies == 0);
    run(6);
    CHECK(sees());
    CHECK(events(EBT_EVENT_STATE).at(0).animation == "peer");
}

TEST_CASE_FIXTURE(Lookout, "a lower visibility shortens the range at which a character is seen") {
    load(puppet_xml("Eye", {10, 10}) + npc_xml("Foe", {18, 10}, "Sneak"));
    CHECK(sees());
    world.set_variable(world.find("Foe"), "visibility", 0.5F);
    CHECK_FALSE(sees());
    run(30);
    CHECK(senses.last_enemy == world.find("Foe"));
    CHECK(senses.last_enemy_cell.x == 18);
    CHECK(senses.last_enemy_seconds == doctest::Approx(1.1).epsilon(0.05));
}

TEST_CASE_FIXTURE(Lookout, "a torch shows its bearer past the corner of a building, but not through walls") {
    const auto behind = [&](const std::string& obstacles) {
        load(R"(<Map width="30" depth="30">)" + obstacles + "</Map>" + puppet_xml("Eye", {10, 10}) +
             npc_xml("Foe", {18, 10}, "Sneak"));
        CHECK_FALSE(sees());
        world.set_variable(world.find("Foe"), "torch", 2);
        return sees();
    };
    const std::string house = R"(<Obstacle x="16" z="9" depth="2" height="5"/>)";
    CHECK(behind(house));
    CHECK_FALSE(behind(R"(<Obstacle x="16" z="6" depth="9" height="5"/>)"));
    CHECK_FALSE(behind(house + R"(<Obstacle x="18" z="11" height="5"/><Obstacle x="18" z="9" height="5"/>)"));
}
