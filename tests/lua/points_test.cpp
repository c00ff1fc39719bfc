#include "lua/script_stage.hpp"
#include "support/two_floors.hpp"

#include <ebertan/plugin.hpp>

using namespace ebertan::test;

namespace {

const std::string showing = "local function show(p) return p.x .. ',' .. tostring(p.y) .. ',' .. p.z end ";

// Ada is upstairs, in the cell -2, 2.
void load_upstairs(ScriptStage& stage, const std::string& others = "", const std::string& more = "") {
    load_two_floors(stage, npc_at("Ada", "-3.5 4 5", "Adept", stage.script() + more) + others);
}

void check_upstairs(const std::string& body, const std::string& expected, const std::string& others = "",
                    uint32_t ticks = 1) {
    CAPTURE(body);
    on_each_engine(showing + thinking(body), [&](ScriptStage& stage) {
        load_upstairs(stage, others);
        stage.run(ticks);
        CHECK(stage.account() == expected);
    });
}

void check_arrives(const std::string& body, ebt_point goal) {
    CAPTURE(body);
    on_each_engine(thinking(body), [&](ScriptStage& stage) {
        load_upstairs(stage);
        run_with_routes(stage, 200);
        CHECK(stage.account() == "");
        CHECK(gap_between(stage, "Ada", goal) < near_enough);
    });
}

ebertan::Point raised(ebertan::Npc /*npc*/, ebertan::Point point) {
    return {point.x, point.y + 1, point.z};
}

ebertan::Cell same_cell(ebertan::Npc /*npc*/, ebertan::Cell cell) {
    return cell;
}

double game_cell_size(ebertan::Npc /*npc*/) {
    return 77;
}

ebt_status give_points_back(void* /*instance*/, ebt_call* call) {
    static std::array<ebt_point, 2> points;
    static std::array<ebt_value, 2> items;
    for (size_t index = 0; index < items.size(); ++index) {
        points[index] = *call->arguments[0].as.items[index].as.point;
        items[index] = ebertan::point_value(&points[index]);
    }
    call->result.count = items.size();
    call->result.as.items = items.data();
    return EBT_OK;
}

const ebt_library* functions_of_points() {
    static const ebt_parameter pair = ebertan::parameter(EBT_TYPE_LIST | EBT_TYPE_POINT, "pair", nullptr, "");
    static const ebt_function same_pair{.size = sizeof(ebt_function),
                                        .result_type = pair.type,
                                        .name = "same_pair",
                                        .parameters = &pair,
                                        .parameter_count = 1,
                                        .parameter_stride = sizeof(ebt_parameter),
                                        .call = give_points_back};
    static const std::array functions{ebertan::query<raised>("raised", "", "point"),
                                      ebertan::query<same_cell>("same_cell", "", "cell"),
                                      ebertan::query<game_cell_size>("cell_size", ""), &same_pair};
    static const ebt_library library = ebertan::with_functions(ebertan::library_of<>("game", "1"), functions);
    return &library;
}

} // namespace

TEST_CASE("a script senses points on both floors") {
    check_upstairs(R"(
        intent.target = senses.nearest_enemy
        if senses.tick == 2 then
          log(show(senses.position), show(senses.cell), show(senses.target_position), show(senses.last_enemy_position))
          log(show(seen()[1].position), show(inspect(senses.target).position), senses.target_distance)
        end)",
                   "-3.5,4,5 -2,nil,2 -3.5,0,2 -3.5,0,2\n-3.5,0,2 -3.5,0,2 2.5",
                   npc_at("Foe", "-3.5 0 2", "Novice"), 2);
}

TEST_CASE("a script's questions take a point where they take a cell") {
    check_upstairs(R"(
        local near, deep = { x = -7.5, y = 0, z = 1 }, { x = -3.5, y = -400, z = 5 }
        log(can_see(near), can_see(deep), can_stand(near), ground(near), show(nearest_reachable(near)))
        log(show(point_at({ x = -1, z = 3 })), cell_size(), show(object_position("well")), object_position("none")))",
                   "true false true nil -7.5,0,1\n-1,4,7 2 8,4,-9 nil",
                   R"(<Object name="well" point="8 4 -9"/>)");
}

TEST_CASE("a goal that is a point is reached, in whichever order the intent is set") {
    const std::string goal = "{ x = 2.25, y = 0, z = -1.5 }";
    for (const std::string& body :
         {"intent.move = 'to' intent.goal = " + goal, "intent.goal = " + goal + " intent.move = 'to'",
          "intent.goal_position = " + goal + " intent.move = 'to_point'",
          "if senses.tick == 1 then intent.goal = " + goal + " else intent.move = 'to' end",
          "ff_GoTo(" + goal + ")",
          "if senses.tick == 1 then push_task({ places = { " + goal + " } }) end intent.move = 'task'"}) {
        check_arrives(body, {2.25F, 0, -1.5F});
    }
    check_arrives("intent.goal = { x = 0, y = 0, z = 0 } intent.move = 'to'", {0, 0, 0});
    check_arrives("intent.goal_position = { x = 1, z = -1 } intent.move = 'to'", {3, 4, -1});
}

TEST_CASE("the move follows the kind of the goal") {
    check_upstairs(R"(
        intent.move = "to" log(intent.move)
        intent.goal = { x = -0.5, y = 0, z = 3 } log(intent.move, show(intent.goal), show(intent.goal_position))
        intent.goal = { x = -1, z = 1 } log(intent.move)
        intent.move = "stand" intent.move = "to_point" log(intent.move)
        intent.move = "stand" intent.goal = { x = 0, y = 0, z = 0 } log(intent.move, show(intent.goal_position))
        intent.face_cell = { x = -2.5, y = 9, z = 4 } log(show(intent.face_cell)))",
                   "to\nto_point -1,nil,1 -0.5,0,3\nto\nto\nstand 0,0,0\n-2,nil,2");
}

TEST_CASE("a script sets its speed, and learns that it was interrupted") {
    on_each_engine(thinking(R"(
        intent.move, intent.goal, intent.speed = "to", { x = 96.5, y = 4, z = 5 }, 0.5
        if senses.tick == 89 then intent.action = "Heal" end
        if senses.happened.interrupted then log(intent.speed) end)"),
                   [](ScriptStage& stage) {
                       load_upstairs(stage, "", "<Actions>Spells</Actions>");
                       run_with_routes(stage, 90);
                       CHECK(gap_between(stage, "Ada", {-0.5F, 4, 5}) < near_enough);
                       stage.world.interrupt(stage.world.find("Ada"));
                       stage.run(1);
                       CHECK(stage.account() == "0.5");
                   });
}

TEST_CASE("tasks, messages and stimuli carry points") {
    on_each_engine(showing + thinking(R"(
        local point = { x = -1.5, y = 0, z = 2 }
        if senses.tick == 1 and name_of(senses.self) == "Ada" then
          send({ position = point }) send({ cell = point }) send({ position = { x = 3, z = 1 } })
          send({ position = point, cell = { x = 0, z = 0 } })
          stimulate({ position = point, radius = 20 }) stimulate({ radius = 20 })
          push_task({ places = { { x = 30, y = 0, z = 2.5, wait = 1 }, { x = -4, z = 1 } } })
        end
        for _, got in ipairs(messages()) do log(show(got.position), show(got.cell)) end
        for _, got in ipairs(stimuli()) do log(show(got.position)) end
        if task() then log(show(task().places[1]), show(task().places[2]), show(senses.task_position)) end)"),
                   [](ScriptStage& stage) {
                       load_upstairs(stage, npc_at("Bo", "1 0 1", "Adept", stage.script()));
                       stage.run(2);
                       CHECK(stage.account("Ada") == "30,0,2.5 -4,nil,1 30,0,2.5");
                       CHECK(stage.account("Bo") == "-1.5,0,2 -1,nil,1\n-1.5,0,2 -1,nil,1\n7,4,3 3,nil,1\n"
                                                    "1,4,1 0,nil,0\n-1.5,0,2\n-3,4,5");
                   });
}

TEST_CASE("a task script is told the points of its goals") {
    on_each_engine(showing + R"(function story(turn, director)
          director.say(turn.hero, show(turn.goals[1].position) .. " " .. tostring(turn.goals[2].position)
            .. " " .. show(director.inspect(turn.hero).position))
        end)",
                   [](ScriptStage& stage) {
                       stage.folder.write("stories/errand.xml", R"(<Story><GameState><Name>Out</Name><Substates>
                           <Substate object="well">one</Substate><Substate object="gate">two</Substate>
                           </Substates></GameState></Story>)");
                       std::string task_script = stage.script();
                       task_script.replace(task_script.rfind("Script"), 0, "Task").replace(1, 0, "Task");
                       load_two_floors(
                           stage, R"(<Object name="well" point="28 4 -9"/><Object name="gate" x="-20" z="2"/>
                           <Story heroes="Ada">errand</Story>)" +
                                      task_script + npc_at("Ada", "1 0 2", "Adept"));
                       stage.run(2);
                       CHECK(stage.texts(EBT_EVENT_SAY) == Texts{"28,4,-9 nil 1,0,2"});
                   });
}

TEST_CASE("a point parameter that is written as a cell is on the NPC's floor") {
    on_each_engine(showing + R"(
        parameters = { post = { type = "point", default = "1 2 3" }, round = { type = "points" } })" +
                       thinking("local given = senses.parameters "
                                "log(show(given.post), show(given.round[1]), show(given.round[2]))"),
                   [](ScriptStage& stage) {
                       load_upstairs(stage, "", R"(<Parameters round="-1 3; 0.5 0 -2"/>)");
                       stage.run(1);
                       CHECK(stage.account() == "1,2,3 -1,4,7 0.5,0,-2");
                   });
}

TEST_CASE("a game's functions take and give points, and keep their names") {
    on_each_engine(showing + thinking(R"(
        local point, cell = { x = -0.5, y = 0, z = 3 }, { x = -1, z = 3 }
        local pair = same_pair({ cell, point })
        log(show(raised(point)), show(raised(cell)), show(same_cell(point)),
            show(pair[1]), show(pair[2]), cell_size()))"),
                   [](ScriptStage& stage) {
                       stage.world.register_library(functions_of_points());
                       load_upstairs(stage);
                       stage.run(1);
                       CHECK(stage.account() == "-0.5,1,3 -1,5,7 -1,nil,1 -1,4,7 -0.5,0,3 77");
                   });
}

TEST_CASE("a classic script's own names win, and it has points too") {
    on_each_engine("position, point_at = 1, 2 function Update() Log(position, point_at, senses.position.y) end",
                   [](ScriptStage& stage) {
                       load_upstairs(stage);
                       stage.run(1);
                       CHECK(stage.account() == "1 2 4");
                   });
}

TEST_CASE("the points that a script keeps outlast a save and a snapshot") {
    const std::string script = showing + thinking(R"(
        if senses.tick == 1 then
          intent.goal = { x = 0, y = 0, z = 0 }
          me.home, me.goal = senses.position, intent.goal_position
        else
          intent.move = "to"
          log(show(me.home), show(me.goal), intent.move)
          me.home.y = 9
        end)");
    on_each_engine(script, [](ScriptStage& stage) {
        load_upstairs(stage);
        stage.run(1);
        const std::string bytes = stage.world.save();
        const ebertan::Snapshot snapshot = stage.world.snapshot();
        stage.run(1);
        stage.world.restore(snapshot);
        stage.run(1);
        ebt_load_options options = with_two_floors();
        options.save = bytes.data();
        options.save_size = bytes.size();
        stage.world.load((stage.folder.path() / "scenario.xml").string(), options);
        stage.run(1);
        const std::string line = "-3.5,4,5 0,0,0 to_point";
        CHECK(stage.account() == line + '\n' + line + '\n' + line);
    });
}

TEST_CASE("a bad point is an error in the script") {
    check_faults("intent.goal = { x = 1, y = 'up', z = 2 }", "the y of intent.goal must be a coordinate");
    check_faults("can_see({ x = 0 / 0, y = 1, z = 2 })",
                 "the x of the argument of can_see must be a coordinate");
    check_faults("intent.goal_position.y = 3", "intent.goal_position is set as a whole");
    check_faults("intent.speed = 'fast'", "intent.speed must be a number");
}
