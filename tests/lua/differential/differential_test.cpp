// Holds both engines to plain Lua 5.4, on the random cases that the build has had it write.
#include "lua/saving/saving_stage.hpp"

#include <clocale>
#include <cstdlib>
#include <sstream>

using namespace ebertan::test;

namespace {

std::string case_file(const std::string& name) {
    return read_file(std::filesystem::path(CASES) / name);
}

void check_lines(const ScriptStage& stage, const std::string& name) {
    std::istringstream expected(case_file(name));
    const Texts logged = stage.texts(EBT_EVENT_LOG);
    CHECK(stage.texts(EBT_EVENT_FAULT) == Texts());
    size_t number = 0;
    for (std::string line; std::getline(expected, line);) {
        REQUIRE(++number <= logged.size());
        CHECK_MESSAGE(logged[number - 1] == line, "line ", number, " of ", name);
    }
    CHECK(number == logged.size());
    CHECK(number > 1000);
}

void check_expressions() {
    on_each_engine(case_file("expressions.lua"), [](ScriptStage& stage) {
        stage.play(40);
        check_lines(stage, "expressions.txt");
    });
}

bool has_german_locale() {
#ifdef LOCALES
    setenv("LOCPATH", LOCALES, 1);
#endif
    const bool found = std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr;
    std::setlocale(LC_ALL, "C");
    return found;
}

} // namespace

TEST_CASE("random expressions and library calls give what they give in plain Lua") {
    check_expressions();
}

TEST_CASE("a locale with a decimal comma and an order of its own changes none" *
          doctest::skip(!has_german_locale())) {
    std::setlocale(LC_ALL, "de_DE.UTF-8");
    check_expressions();
    check_first_think("local a, b = 'a', 'B' log(a < b, a >= b)", "false true");
    on_each_engine("parameters = { share = { default = 0.5 } }" + thinking("log(senses.parameters.share * 2)"),
                   [](ScriptStage& stage) {
                       stage.play(1, stage.actor("Bea", {9, 9}, R"(<Parameters share="1.25"/>)"));
                       CHECK(stage.account() == "1\n2.5");
                   });
    std::setlocale(LC_ALL, "C");
}

TEST_CASE("random programs that wait anywhere log what they log in plain Lua, through saves and snapshots") {
    on_each_engine(case_file("programs.lua"), [](ScriptStage& stage) {
        stage.play(0);
        ebertan::Snapshot snapshot = stage.world.snapshot();
        for (uint32_t tick = 1; tick < 20'000 && stage.events(EBT_EVENT_SAY).empty(); ++tick) {
            stage.run(1);
            stage.world.snapshot(snapshot);
            stage.world.restore(snapshot);
            if (tick % 1500 == 0) {
                stage.world.load(scenario_of(stage), from_save(stage.world.save()));
                snapshot = stage.world.snapshot();
            }
        }
        check_lines(stage, "programs.txt");
    });
}

TEST_CASE("powers, logarithms and trigonometry have the same digits on every engine and platform") {
    check_first_think(R"(
        local checksum = 0
        for step = 1, 200 do
          local x = step / 7.3
          local all = { x ^ 1.7, math.exp(x), math.log(x), math.log(x, 10), math.sin(x * 99), math.cos(x), math.tan(x),
                        math.asin(1 / (1 + x)), math.acos(-1 / (1 + x)), math.atan(x, -3) }
          for _, value in ipairs(all) do
            checksum = (checksum * 31 + tonumber(("%.16e"):format(value):sub(-8, -5))) % 1000003
          end
        end
        log(checksum, 10 ^ 15 == 1e15, 2 ^ -1074 > 0, 27 ^ (1 / 3), math.log(1000, 10), math.atan(0 * -1, -1)))",
                      "809633 true true 3 3 3.1415926535898");
}
