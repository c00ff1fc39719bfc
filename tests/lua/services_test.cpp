#include "bindings/services.hpp"
#include "lua/script_stage.hpp"

using namespace ebertan::test;

namespace {

const std::string story_machine = R"(<Story>
    <GameState><Name>Out</Name><Followers><Follower>Back</Follower></Followers>
      <Substates><Substate object="well">there</Substate></Substates></GameState>
    <GameState><Name>Back</Name><Substates><Substate object="gate" event="use">home</Substate></Substates></GameState>
  </Story>)";

// Ada is the hero, and follows her tasks. The stage's script is the task script.
void load_story(ScriptStage& stage) {
    stage.folder.write("stories/errand.xml", story_machine);
    stage.folder.write("scripts/hero.lua",
                       thinking("intent.move = 'task' for _, m in ipairs(messages()) do log(m.text) end"));
    std::string task_script = stage.script();
    task_script.replace(task_script.rfind("Script"), 0, "Task").replace(1, 0, "Task");
    stage.load(R"(<Object name="well" x="9" z="5" radius="1"/><Object name="gate" x="2" z="2"/>
                  <Story heroes="Ada">errand</Story>)" +
               task_script + npc_xml("Ada", {4, 5}, "Adept", stage.script("", "hero.lua")));
}

} // namespace

TEST_CASE("a script turns, and remembers where it last saw an enemy") {
    const std::string script = thinking(R"(
        if senses.tick == 1 then intent.face, intent.face_heading = "heading", 90 end
        if senses.tick == 30 then log(senses.heading) intent.face, intent.face_cell = "cell", { x = 4, z = 9 } end
        if senses.tick == 60 then
          local bob = inspect(senses.last_enemy)
          log(senses.heading, senses.side, name_of(bob.npc), bob.type, senses.last_enemy_cell.x, senses.last_enemy_seconds < 1)
        end)");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(60, dummy("Bob", {7, 9}));
        CHECK(stage.account() == "90\n180 1 Bob Enemy 7 true");
    });
}

TEST_CASE("a script counts more enemies than it lists, beside one that sees as many as it lists") {
    const std::string script = thinking(R"(
        if senses.tick == 2 then
          log(senses.enemies, senses.attackers, #seen("enemy"), count_seen("enemy"), count_seen(), ff_CountEnemies())
        end)");
    const auto foes = [](const std::string& count, const std::string& corner) {
        return "<Spawn count='" + count + "'><Name>Foe" + count +
               "_</Name><Character>Novice</Character><Area x='" + corner + "' z='" + corner +
               "' width='6' depth='6'/><Script>foe.lua</Script></Spawn>";
    };
    on_each_engine(script, [&](ScriptStage& stage) {
        stage.folder.write("scripts/foe.lua", thinking("intent.target = find_npc('Bea')"));
        stage.load(stage.actor("Ada", {1, 1}) + stage.actor("Bea", {60, 60}) + stage.actor("Cy", {1, 2}) +
                   foes("8", "2") + foes("20", "53"));
        stage.run(2);
        CHECK(stage.account() == "8 0 8 8 9 8\n20 20 8 20 20 20\n8 0 8 8 9 8");
    });
}

TEST_CASE("scripts send each other messages and stimuli") {
    const std::string script = thinking(R"(
        if senses.tick == 1 and senses.self == find_npc("Ada") then
          send({ to = find_npc("Bea"), kind = "ask", text = "Well?", about = senses.self, cell = senses.cell, value = 2 })
          send({ side = senses.side, kind = "near", radius = 3 })
          send({ kind = "late", delay = 1 })
          stimulate({ kind = "noise", radius = 10, value = 0.5 })
        end
        for _, got in ipairs(senses.happened.message and messages() or {}) do
          log(senses.tick > 20, got.kind, got.text, name_of(got.from), name_of(got.about), got.cell.x, got.value)
        end
        for _, got in ipairs(stimuli()) do log(senses.happened.stimulus, got.kind, got.cell.z, got.value) end)");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(40, stage.actor("Bea", {9, 9}) + stage.actor("Cy", {5, 5}));
        CHECK(stage.account("Bea") == "false ask Well? Ada Ada 4 2\ntrue noise 5 0.5\ntrue late  Ada nil 0 0");
        CHECK(stage.account("Cy") == "false near  Ada nil 0 0\ntrue noise 5 0.5\ntrue late  Ada nil 0 0");
    });
}

TEST_CASE("a script pushes a sub-goal, reads it, and finishes it") {
    const std::string script = thinking(R"(
        local given = task()
        if senses.tick == 1 then
          push_task({ places = { { x = 9, z = 8, wait = 2, heading = 90 } }, kind = "fetch", value = 3, seconds = 50 })
        elseif senses.tick == 3 then
          local place = given.places[1]
          log(given.kind, given.value, given.seconds, given.loops, given.target, place.x, place.wait, place.heading)
          finish_task()
        elseif senses.tick == 5 then
          log(given, senses.task)
        end)");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(5);
        CHECK(stage.account() == "fetch 3 50 false nil 9 2 90\nnil nil");
    });
}

TEST_CASE("a script asks about fighters, the ground and objects") {
    check_first_think(R"(
        for _, action in ipairs(fighter(senses.self).actions) do
          for _, effect in ipairs(action.effects) do
            if action.name == "Fireball" and effect.kind == "on_target" then log(effect.variable, effect.amount) end
          end
        end
        local here = senses.cell
        log(fighter(nil), ground(here).cost, ground(here).slip, ground({ x = -1, z = 0 }))
        log(can_step(here, { x = 5, z = 6 }), can_step(here, { x = 9, z = 6 }))
        log(objects()[1], find_object("well").z, find_object("mill"), find_npc("Nobody"), story_state() == ""))",
                      "hp -395\nnil 1 0 nil\ntrue false\nwell 7 nil nil true",
                      R"(<Object name="well" x="3" z="7"/>)");
}

TEST_CASE("a request that makes no sense is an error in the script") {
    check_faults("send({ knd = 'help' })", R"(unknown field of a message "knd"; did you mean "kind"?)");
    check_faults("send({ to = 'Bea' })", "the to of a message must be an NPC or nil");
    check_faults("send({ radius = -1 })", "send: ");
    check_faults("stimulate('noise')", "a stimulus must be a table");
    check_faults("push_task({})", "push_task: ");
    check_faults("push_task({ places = { { x = 1 } } })", "the z of a place must be a coordinate, not nil");
}

TEST_CASE("a script declares boolean parameters, and an animation for a state") {
    const std::string script = "states, animations = { 'Wait', 'Go' }, { Go = 'run' }\n"
                               "parameters = { brave = { default = true } }\n" +
                               thinking("log(senses.parameters.brave) intent.state = 'Go'");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(1, stage.actor("Bea", {9, 9}, R"(<Parameters brave="false"/>)"));
        CHECK(stage.account() == "true\nfalse");
        Texts animations;
        for (const ebt_event& event : stage.world.events()) {
            if (event.type == EBT_EVENT_STATE) {
                animations.emplace_back(event.animation);
            }
        }
        CHECK(animations == Texts{"run", "run"});
    });
    check_refused("states = { 'Wait' } function think() end\nanimations = { Wiat = 'idle' }",
                  R"(test.lua:2: unknown state "Wiat"; did you mean "Wait"?)");
}

TEST_CASE("a task script turns each state of the story into tasks") {
    const std::string script = R"(
        function story(turn, director)
          local goal, hero = turn.goals[1], turn.hero
          director.say(hero, table.concat({ turn.previous or "-", turn.state, goal.object, goal.event, story_state(hero) }, " "))
          if turn.state == "Out" then
            director.give_task(hero, { places = { goal.cell } }, "instead")
            director.set_variable(hero, "level", director.get_variable(hero, "level") - director.inspect(hero).cell.x)
          else
            director.cancel_tasks(hero)
            director.send({ to = hero, text = "Come home" })
            director.raise("gate", "use", hero)
          end
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        load_story(stage);
        stage.run(150);
        CHECK(stage.texts(EBT_EVENT_SAY) == Texts{"- Out well arrive Out", "Out Back gate use Back"});
        CHECK(stage.account() == "Come home");
        CHECK(stage.variable("Ada", "level") == 3);
        CHECK(stage.world.info().finished == 1);
    });
}

TEST_CASE("an error in a task script is a fault, with its line") {
    for (const auto& [statement, cause] : {std::pair{"while true do end", "too much work"},
                                           {"director.give_task(turn.hero, {})", "give_task: "},
                                           {"director.give_tsk()", R"(unknown order "give_tsk"; did you mean)"},
                                           {"seen()", "seen needs an NPC"}}) {
        const std::string expected = "test.lua:2: " + std::string(cause);
        on_each_engine("function story(turn, director)\n" + std::string(statement) + " end",
                       [&](ScriptStage& stage) {
                           load_story(stage);
                           stage.run(2);
                           CAPTURE(stage.account());
                           CHECK(contains(stage.account(), expected));
                       });
    }
}

TEST_CASE("a script has each function that the table promises") {
    std::string checks;
    for (const auto& [owner, services] : {std::pair<std::string, std::span<const ebertan::bindings::Service>>{
                                              "", ebertan::bindings::host_services},
                                          {"director.", ebertan::bindings::director_services}}) {
        for (const auto& service : services) {
            checks += service.lua.empty() ? "" : "assert(" + owner + std::string(service.lua_name()) + ")\n";
        }
    }
    on_each_engine("function story(turn, director)\n" + checks + "director.say(turn.hero, 'all there') end",
                   [](ScriptStage& stage) {
                       load_story(stage);
                       stage.run(2);
                       CHECK(stage.account() == "");
                       CHECK(stage.texts(EBT_EVENT_SAY) == Texts{"all there"});
                   });
}
