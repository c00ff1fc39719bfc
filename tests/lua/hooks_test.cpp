#include "lua/script_stage.hpp"

using namespace ebertan::test;

namespace {

const std::string walker = thinking("intent.move, intent.goal = 'to', { x = 12, z = 5 }");

// Ada, at (4, 5), runs `behaviour`, and her mover has the stage's script as its hooks.
std::string hooked(ScriptStage& stage, const std::string& behaviour = walker) {
    stage.folder.write("scripts/walker.lua", behaviour);
    return "<Mover name=\"M\">" + stage.script() + "</Mover>" +
           npc_xml("Ada", {4, 5}, "Adept", "<Mover>M</Mover>" + stage.script("", "walker.lua"));
}

void check_cost_refused(const std::string& body, const std::string& expected) {
    on_each_engine("function cost(ground)\n" + body + "\nend", [&](ScriptStage& stage) {
        const std::string refusal = stage.refusal(hooked(stage));
        CAPTURE(refusal);
        CHECK(contains(refusal, expected));
    });
}

void check_travel_faults(const std::string& body, const std::string& expected) {
    on_each_engine("function travel(step)\n" + body + "\nend", [&](ScriptStage& stage) {
        stage.load(hooked(stage));
        stage.run(30);
        const std::string fault = stage.account("Ada");
        CAPTURE(fault);
        CHECK(contains(fault, expected));
    });
}

} // namespace

TEST_CASE("a path keeps off the cells that a script's cost makes impassable or expensive") {
    for (const std::string price : {"math.huge", "ground.cost * 100"}) {
        const std::string script =
            "function cost(ground) if ground.cell.x == 8 and ground.cell.z ~= 9 then return " + price +
            " end end";
        on_each_engine(script, [](ScriptStage& stage) {
            stage.load(hooked(stage));
            REQUIRE(stage.run_until([&] { return stage.npc("Ada").cell.x == 8; }, 400));
            CHECK(stage.npc("Ada").cell.z == 9);
        });
    }
}

TEST_CASE("a script's travel sets the speed and the animation of each step") {
    const std::string script = R"(
        function travel(step)
          assert(step.animation == nil and step.to.x == step.from.x + 1 and step.rise == 0 and step.cost == 1)
          if step.to.x <= 8 then step.speed, step.animation = 10, step.pace .. step.to.x else step.speed = 2 end
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.load(hooked(stage));
        stage.run(200);
        CHECK(stage.account() == "");
        const auto moves = stage.events(EBT_EVENT_MOVE, "Ada");
        REQUIRE(moves.size() == 8);
        CHECK(moves[1].animation == "walk6");
        CHECK(moves[6].animation == "");
        CHECK(moves[2].tick - moves[1].tick == 3);
        CHECK(moves[7].tick - moves[6].tick == 15);
    });
}

TEST_CASE("an error in a cost stops the load, with its file and line") {
    check_cost_refused("return ground.hieght", R"(test.lua:2: unknown field of ground "hieght"; did you mean)");
    check_cost_refused("ground.cost = 2", "test.lua:2: ground.cost is read-only");
    check_cost_refused("return math.random()", "test.lua:");
    check_cost_refused("return -1", "test.lua:1: the cost of (0, 0) must be from 0.01 to 1000");
    check_cost_refused("return 0 / 0", "math.huge or nil, not nan");
}

TEST_CASE("an error in travel faults the NPC, with its file and line") {
    check_travel_faults("step.speed = 0", "test.lua:2: step.speed must be a number above 0, not 0");
    check_travel_faults("step.animation = 5", "test.lua:2: step.animation must be a string, not 5");
    check_travel_faults("step.sped = 1", R"(test.lua:2: unknown field of step "sped"; did you mean "speed"?)");
    check_travel_faults("say('Ho')", "test.lua:2: say needs an NPC");
}

TEST_CASE("a script asks for the nearest cell that it can reach") {
    on_each_engine(
        "function cost(ground) return ground.cell.x == 8 and math.huge or nil end", [](ScriptStage& stage) {
            stage.load(hooked(
                stage, thinking("local near = nearest_reachable({ x = 12, z = 20 }) log(near.x, near.z)")));
            stage.run(1);
            CHECK(stage.account() == "7 20");
        });
}
