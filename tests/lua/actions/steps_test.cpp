// A script's lasting actions, taken step by step by a puppet.
#include "lua/script_stage.hpp"
#include "support/puppet.hpp"

#include <ebertan/plugin.hpp>

using namespace ebertan;
using namespace ebertan::test;

namespace {

class StepStage : public PuppetStage {
public:
    StepStage(std::string engine, const std::string& source) : engine_(std::move(engine)) {
        folder.write("lasting/tricks.lua", source);
    }

    [[nodiscard]] std::string cast(const std::string& mind = "<FSM>Puppet</FSM>") const {
        return R"(<Scripts work="5000" memory="1" lastingEngine=")" + engine_ + "\"/>" +
               npc_xml("Ada", {4, 5}, "Adept", mind) + dummy("Bo", {8, 5});
    }

    // In a tick of its own. Gives the lines that it logs, and then its outcome or why it fails.
    std::string take(uint32_t step, const char* name = "Act", const std::vector<ebt_value>& arguments = {}) {
        constexpr std::array outcomes{"running", "success", "failure"};
        std::string result;
        on["Ada"] = [&](Npc npc) {
            const ebt_host* host = npc.host();
            ebt_performance performance{sizeof(performance), step, memory.data()};
            const ebt_function_id id = host->function_id(host, name);
            described = id == 0 ? ebt_function{} : *host->function(host, id);
            const char* failure = host->perform(host, &npc.senses(), &npc.intent(), id, arguments.data(),
                                                static_cast<uint32_t>(arguments.size()), &performance);
            result = failure != nullptr ? failure : outcomes.at(performance.outcome);
        };
        run(1);
        on.clear();
        std::string lines;
        for (const Happening& event : events(EBT_EVENT_LOG)) {
            lines += event.tick == world.info().tick ? event.text + "; " : "";
        }
        return lines + result;
    }

    std::array<uint64_t, 128> memory{};
    ebt_function described{};

private:
    std::string engine_;
};

template <class Test>
void with_actions(const std::string& source, Test test) {
    CAPTURE(source);
    for (const std::string engine : engines) {
        CAPTURE(engine);
        StepStage stage(engine, source);
        stage.load(stage.cast());
        test(stage);
    }
}

void check_script_refused(const std::string& source, const std::string& expected) {
    CAPTURE(source);
    for (const std::string engine : engines) {
        StepStage stage(engine, source);
        const std::string refusal = stage.refusal(stage.cast());
        CAPTURE(refusal);
        CHECK(contains(refusal, "tricks.lua" + expected));
    }
}

// `run` starts on line 2, and its body is line 3.
void check_step_fails(const std::string& body, const std::string& expected, const std::string& top_level = "") {
    with_actions(top_level + " actions.Well = { run = function() return 'success' end } actions.Act = { " +
                     "memory = { left = 0, spot = 'place', word = 'name', who = 'npc' },\n" +
                     "run = function(memory)\n" + body + "\nend }",
                 [&](StepStage& stage) {
                     const std::string failure = stage.take(EBT_LASTING_START);
                     CAPTURE(failure);
                     CHECK(failure.starts_with("Act: tricks.lua:" + expected));
                     CHECK(stage.take(EBT_LASTING_START, "Well") == "success");
                 });
}

bool always_hits(Npc /*npc*/) {
    return true;
}

constexpr const char* countdown = R"(
actions.Act = {
  help = "Counts down",
  parameters = { { "turns", "number", min = 1, max = 9, help = "How many" } },
  memory = { left = 100 },
  start = function(memory, turns) log("start", memory.left) memory.left = turns end,
  run = function(memory, turns)
    memory.left = memory.left - 1
    log(memory.left, turns)
    if memory.left == 0 then return "success" end
  end,
  halt = function(memory, ...) log("halt", memory.left, select("#", ...)) end,
})";

constexpr const char* every_type = R"(
actions.Act = {
  memory = { n = "number", on = true, off = false, word = "name", spot = "place", at = "point", who = "npc" },
  start = function(m)
    log(m.n, m.on, m.off, m.word, m.spot, m.at, m.who)
    m.n, m.on, m.off, m.word = 0.1, false, nil, string.rep("é", 31)
    m.spot, m.at, m.who = { x = 2.5, y = 0, z = -3.5 }, { x = 1.5, y = 0 * -1, z = 3 }, find_npc("Bo")
    return "running"
  end,
  run = function(m)
    log(m.n, m.on, m.off, #m.word, m.spot.x, m.spot.z, m.at.x, m.at.z, name_of(m.who))
    m.spot.x, m.word = m.spot.x + 1, ""
  end,
})";

} // namespace

TEST_CASE("a script's action starts, runs until it ends, and can be halted") {
    with_actions(countdown, [](StepStage& stage) {
        const std::vector three{number_value(3)};
        CHECK(stage.take(EBT_LASTING_START, "Act", three) == "start 100; 2 3; running");
        CHECK(stage.take(EBT_LASTING_RUN, "Act", three) == "1 3; running");
        CHECK(stage.take(EBT_LASTING_RUN, "Act", three) == "0 3; success");
        CHECK(stage.take(EBT_LASTING_START, "Act", three) == "start 100; 2 3; running");
        CHECK(stage.take(EBT_LASTING_HALT) == "halt 2 0; running");
        CHECK(contains(stage.take(EBT_LASTING_START, "Act", {number_value(10)}), "must be from 1 to 9"));
        CHECK(stage.described.help == std::string("Counts down"));
        CHECK(stage.described.parameters[0].help == std::string("How many"));
    });
}

TEST_CASE("an action's start may give the first outcome, and any step may be left out") {
    with_actions(R"(actions = {
        Act = { start = function() return "failure" end, run = function() log("ran") end },
        Stay = { start = function() end } })",
                 [](StepStage& stage) {
                     CHECK(stage.take(EBT_LASTING_START) == "failure");
                     for (const uint32_t step : {EBT_LASTING_START, EBT_LASTING_RUN, EBT_LASTING_HALT}) {
                         CHECK(stage.take(step, "Stay") == "running");
                     }
                 });
}

TEST_CASE("an action has its caller's senses and intent, arguments of any type, and the named functions") {
    with_actions(R"(actions.Act = {
        parameters = { { "who", "npc" }, { "spot", "point" }, { "word", "name" }, { "on", "boolean" } },
        run = function(_, who, spot, word, on)
          log(senses.cell.x, who, spot.x, word, on, ff_GetVariable("level"), intent.move)
          ff_GoTo({ x = 9, z = 8 })
          intent.pace = "run"
        end })",
                 [](StepStage& stage) {
                     const std::vector given{npc_value(0), place_value({2, 3}), name_value("hi"),
                                             boolean_value(true)};
                     CHECK(stage.take(EBT_LASTING_START, "Act", given) == "4 nil 2.5 hi true 7 stand; running");
                     const ebt_intent intent = *stage.world.inspect(stage.world.find("Ada")).intent;
                     CHECK(intent.goal.x == 9);
                     CHECK(intent.pace == EBT_PACE_RUN);
                 });
}

TEST_CASE("memory of every type is kept, in the same bytes on both engines") {
    std::vector<std::array<uint64_t, 128>> memories;
    with_actions(every_type, [&](StepStage& stage) {
        CHECK(stage.take(EBT_LASTING_START) == "nil true false nil nil nil nil; running");
        CHECK(stage.take(EBT_LASTING_RUN) == "0.1 false nil 62 2 -4 1.5 3 Bo; running");
        CHECK(stage.take(EBT_LASTING_RUN) == "0.1 false nil 0 3 -4 1.5 3 Bo; running");
        memories.push_back(stage.memory);
    });
    CHECK(memories.front() == memories.back());
}

TEST_CASE("damaged memory fails its step at worst") {
    with_actions(every_type, [](StepStage& stage) {
        stage.memory.fill(~uint64_t{0});
        CHECK(contains(stage.take(EBT_LASTING_RUN), "Act: tricks.lua:"));
        CHECK(stage.take(EBT_LASTING_START).ends_with("; running"));
    });
}

TEST_CASE("the version of an action's memory follows its names and types alone") {
    const auto version_of = [](const std::string& memory) {
        StepStage stage(engines.front(), "actions.Act = { run = function() end, memory = {" + memory + "} }");
        stage.load(stage.cast());
        stage.take(EBT_LASTING_START);
        return stage.described.memory_version;
    };
    const uint32_t usual = version_of("a = 1, b = 'place'");
    CHECK(version_of("b = 'place', a = 'number'") == usual);
    CHECK(version_of("a = 1, c = 'place'") != usual);
    CHECK(version_of("a = 'place', b = 1") != usual);
}

TEST_CASE("two actions of one think draw different numbers") {
    with_actions(
        "local function draw() log(math.random()) end actions.A, actions.B = { run = draw }, { run = draw }",
        [](StepStage& stage) {
            const Snapshot before = stage.world.snapshot();
            stage.take(EBT_LASTING_START, "A");
            stage.world.restore(before);
            stage.take(EBT_LASTING_START, "B");
            stage.world.restore(before);
            stage.take(EBT_LASTING_START, "A");
            const std::vector<Happening> drawn = stage.events(EBT_EVENT_LOG);
            REQUIRE(drawn.size() == 3);
            CHECK(drawn[0].text != drawn[1].text);
            CHECK(drawn[0].text == drawn[2].text);
        });
}

TEST_CASE("a step that goes wrong fails with its line, and the next is not harmed") {
    check_step_fails("error('no')", "3: no");
    check_step_fails("memory.lfet = 1", R"(3: unknown field of memory "lfet"; did you mean "left"?)");
    check_step_fails("log(memory.other)", R"(3: unknown field of memory "other")");
    check_step_fails("intent.state = 'Busy'", R"(3: unknown intent field "state")");
    check_step_fails("while true do end", "3: too much work");
    check_step_fails("return true",
                     R"(2: the result must be "success", "failure", "running" or nil, not true)");
    check_step_fails("memory.left = {}", "2: memory.left must be a number, not a table");
    check_step_fails("memory.left = 0 / 0", "2: memory.left must be a number");
    check_step_fails("memory.spot = { x = 1 }", "2: the z of memory.spot must be a coordinate, not nil");
    check_step_fails("memory.who = 'Bo'", "2: memory.who must be an NPC or nil");
    check_step_fails("memory.word = string.rep('x', 63)", "2: memory.word must be at most 62 bytes long");
}

TEST_CASE("a step that hoards memory fails, and leaves none of it held") {
    with_actions(R"(actions.Well = { run = function() return "success" end }
        actions.Act = { run = function()
          local all, text = {}, string.rep("x", 90000)
          for index = 1, 99 do all[index] = text .. index end
        end })",
                 [](StepStage& stage) {
                     CHECK(contains(stage.take(EBT_LASTING_START), "out of memory"));
                     CHECK(stage.take(EBT_LASTING_START, "Well") == "success");
                 });
}

TEST_CASE("a script of actions can keep nothing between steps") {
    check_step_fails("count = 1", R"(3: cannot change the field "count" of what NPCs share; use memory)");
    check_step_fails("count = count + 1", R"(3: cannot change the field "count")", "local count = 0");
    check_step_fails("all[senses.self] = 1", "3: cannot change what NPCs share", "local all = {}");
    check_step_fails("actions.Act.memory.left = 1", R"(3: cannot change the field "left")");
    with_actions(
        "local cache = setmetatable({}, { __index = function(t, k) t[k] = {} return t[k] end }) "
        "actions.Act = { run = function() log(cache[1].seen) cache[1].seen = true log(cache[1].seen) end }",
        [](StepStage& stage) {
            CHECK(stage.take(EBT_LASTING_START) == "nil; true; running");
            CHECK(stage.take(EBT_LASTING_RUN) == "nil; true; running");
        });
    check_script_refused("local bo = find_npc('Bo') actions.Act = { run = function() log(bo) end }",
                         ":1: find_npc needs an NPC: use it from start, run or halt");
}

TEST_CASE("a table of the top level keeps its __index function") {
    with_actions("local Twice = { __index = function(t, k) return t.by * k end } "
                 "local twice = setmetatable({ by = 2 }, Twice) "
                 "actions.Act = { run = function() log(twice[4], getmetatable(twice) == Twice) end }",
                 [](StepStage& stage) { CHECK(stage.take(EBT_LASTING_START) == "8 true; running"); });
}

TEST_CASE("a bad declaration of an action is refused at its line") {
    const auto check = [](const std::string& fields, const std::string& cause) {
        check_script_refused("actions.Well = { run = print }\nactions.Act = { " + fields + " }",
                             ":2: " + cause);
    };
    check("", "actions.Act needs a start or a run function");
    check("run = 3", "actions.Act.run must be a function, not 3");
    check("run = print, hlat = print", R"(unknown key of actions.Act: "hlat"; did you mean "halt"?)");
    check("run = print, memory = { spot = 'plase' }",
          R"(unknown type of memory "plase"; did you mean "place"?)");
    check("run = print, memory = { path = {} }",
          "actions.Act.memory.path must be a number, a boolean, or a type");
    check("run = print, memory = { 'left' }", "actions.Act.memory goes by name");
    check("run = print, parameters = { seconds = 'number' }", "actions.Act.parameters must be a list");
    check("run = print, parameters = { 'seconds' }", "actions.Act.parameters must be a list");
    check("run = print, parameters = { { 'a', 'numbr' } }", R"(unknown parameter type "numbr")");
    check("run = print, parameters = { { 'a' }, { 'a' } }", R"(actions.Act.parameters has "a" twice)");
    check_script_refused(
        "local m = {} for i = 1, 17 do m['w' .. i] = 'name' end actions.Act = { run = print, memory = m }",
        ":1: actions.Act.memory takes 1088 bytes; the limit is 1024");
    check_script_refused("actions['a b'] = { run = print }", ":1: an action's name must be letters");
    check_script_refused("\nactions = {}", ":2: actions go by name");
    check_script_refused("function think() end",
                         R"(: a script in the folder "lasting" must offer lasting actions)");
}

TEST_CASE("a script's action replaces a shipped one, and gives way to any other function") {
    const std::string rest = " = { run = function() log('first') end } ";
    const std::string script = "actions.Wait" + rest + "actions.ff_Stand" + rest + "actions.Act" + rest;
    for (const std::string engine : engines) {
        StepStage stage(engine, script);
        stage.folder.write("lasting/zeal.lua", "actions.Act = { run = require('parts.second') }");
        stage.folder.write("lasting/parts/second.lua", "return function() log('second') end");
        stage.folder.write("lasting/notes.txt", "No plugin runs this");
        stage.load(stage.cast());
        REQUIRE(stage.log.size() == 2);
        CHECK(contains(stage.log[0], R"(tricks.lua: the action "ff_Stand" is ignored)"));
        CHECK(contains(stage.log[1], R"(zeal.lua: the action "Act" is ignored)"));
        CHECK(stage.take(EBT_LASTING_START, "Wait") == "first; running");
        CHECK(stage.take(EBT_LASTING_START, "Act") == "first; running");
    }
}

TEST_CASE("the actions of a script that names a function of the ticking thread need that thread") {
    static const std::array functions{query<always_hits, EBT_FUNCTION_TICKING_THREAD>("ray", "")};
    static const ebt_library game = with_functions(library_of<>("game", "1"), functions);
    for (const std::string engine : engines) {
        StepStage stage(engine, "actions.Act = { run = function() log(ray()) end }");
        stage.folder.write("lasting/plain.lua", "actions.Plain = { run = function() end }");
        stage.world.register_library(&game);
        stage.load(stage.cast());
        CHECK(contains(stage.take(EBT_LASTING_START), "Act runs only on the ticking thread"));
        CHECK(stage.take(EBT_LASTING_START, "Plain") == "running");
    }
}

TEST_CASE("a behaviour may have a global named actions, and a script of actions is no behaviour") {
    on_each_engine("actions = { 'Heal' } function think() log(actions[1]) end", [](ScriptStage& stage) {
        stage.play(1);
        CHECK(stage.account() == "Heal");
    });
    check_refused(countdown, R"(has lasting actions and no behaviour; it belongs in the folder "lasting")");
}

TEST_CASE("a script of actions can be checked by itself") {
    Stage stage;
    const ebt_check_options options{.size = sizeof(options), .kind = EBT_FILE_SCRIPT};
    const std::string path = stage.folder.write("lasting/tricks.lua", countdown).string();
    CHECK(stage.world.check_file(path, options).size() == 0);
    CHECK(stage.world.check_file((stage.folder.path() / "lasting").string(), options).size() == 0);
    stage.folder.write("lasting/tricks.lua", "\nactions.Act = {}");
    const auto problems = stage.world.check_file(path, options);
    REQUIRE(problems.size() == 1);
    CHECK(problems.begin()->file == path);
    CHECK(problems.begin()->line == 2);
}
