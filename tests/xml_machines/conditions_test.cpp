#include "xml_machines/machine_stage.hpp"

#include <algorithm>
#include <array>
#include <random>

using namespace ebertan::test;

namespace {

bool holds_for_ada(const std::string& condition) {
    MachineStage stage;
    stage.play(doing(saying("no"), condition), 1);
    return stage.state("Ada") == "Done";
}

// A condition on `mana` and `hp`, as text and as plain C++.
struct Riddle {
    std::string text;
    std::function<bool(double mana, double hp)> holds;
    int binding = 3; // 1 for "or", and 2 for "and"
};

class Riddler {
public:
    explicit Riddler(uint32_t seed) : random_(seed) {}

    Riddle riddle(uint32_t depth) {
        const uint32_t kind = depth == 0 ? 0 : random_() % 4;
        if (kind == 0) {
            return comparison();
        }
        const Riddle left = riddle(depth - 1);
        if (kind == 3) {
            return {any_case("not ") + bound(left, 3),
                    [=](double mana, double hp) { return !left.holds(mana, hp); }};
        }
        const Riddle right = riddle(depth - 1);
        const int binding = static_cast<int>(kind);
        return {bound(left, binding) + any_case(binding == 1 ? " or " : " and ") + bound(right, binding),
                [=](double mana, double hp) {
                    return binding == 1 ? left.holds(mana, hp) || right.holds(mana, hp)
                                        : left.holds(mana, hp) && right.holds(mana, hp);
                },
                binding};
    }

private:
    static std::string bound(const Riddle& part, int binding) {
        return part.binding < binding ? '(' + part.text + ')' : part.text;
    }

    Riddle comparison() {
        static constexpr std::array signs{"<", ">", "<=", ">=", "=", "<>"};
        const uint32_t number = 1 + (random_() % 9);
        const std::array<std::string, 4> sides{any_case("mana"), any_case("hp"),
                                               any_case("ff_GetVariable('mana')"), std::to_string(number)};
        const size_t left = random_() % sides.size();
        const size_t sign = random_() % signs.size();
        const size_t right = random_() % sides.size();
        return {sides[left] + signs[sign] + sides[right], [=](double mana, double hp) {
                    const std::array values{mana, hp, mana, static_cast<double>(number)};
                    const double a = values[left];
                    const double b = values[right];
                    return std::array{(a < b), (a > b), a <= b, a >= b, a == b, a != b}[sign];
                }};
    }

    std::string any_case(std::string text) {
        for (char& letter : text) {
            if (letter >= 'a' && letter <= 'z' && random_() % 3 == 0) {
                letter = static_cast<char>(letter - 'a' + 'A');
            }
        }
        return text;
    }

    std::mt19937 random_;
};

} // namespace

TEST_CASE("a condition reads numbers, variables and queries") {
    for (const char* condition :
         {"", "TRUE", "not false", "mana = 600", "600.5 > mana", "mana > -1e3", "ff_GetHealth >= 1",
          "ff_EnemyDead", "ff_enemydead() = true", "ff_DistanceTo(7, 9) = 5", "ff_GetVariable(\"hp\") > mana",
          "true or false and false", "not mana < 1"}) {
        CAPTURE(condition);
        CHECK(holds_for_ada(condition));
    }
    for (const char* condition : {"false", "mana <> 600", "mana < 600", "mana > 600", "ff_CanSeeEnemy",
                                  "ff_EnemyDead < 1", "(true or false) and false", "not true and false"}) {
        CAPTURE(condition);
        CHECK_FALSE(holds_for_ada(condition));
    }
}

TEST_CASE("a condition is read only as far as its answer needs") {
    const std::string failing = "ff_GetVariable('nothing') > 0";
    for (const auto& [condition, faults] : {std::pair{"true or " + failing, 0U},
                                            {"false and " + failing, 0U},
                                            {"false or " + failing, 1U},
                                            {"true and " + failing, 1U}}) {
        MachineStage stage;
        stage.play(doing(saying("no"), condition), 1);
        CHECK(stage.events(EBT_EVENT_FAULT).size() == faults);
    }
}

TEST_CASE_FIXTURE(MachineStage, "random conditions hold for just those of a crowd for whom C++ says so") {
    constexpr int count = 81; // more than one squad
    folder.write("characters/Still.xml", R"(<NPC><Name>Still</Name><Side>1</Side><Type>Guard</Type>
        <Attributes hp="10" mana="10" hpRegain="0" manaRegain="0"/></NPC>)");
    std::string crowd;
    for (int index = 0; index < count; ++index) {
        crowd += npc_xml("N" + std::to_string(index), {index % 9, index / 9}, "Still", "<FSM>Test</FSM>");
    }
    for (uint32_t seed = 1; seed <= 150; ++seed) {
        const Riddle riddle = Riddler(seed).riddle(seed % 5);
        CAPTURE(riddle.text);
        write(doing("<Call>ff_Stand</Call>", riddle.text));
        load(crowd);
        std::string expected;
        for (int index = 0; index < count; ++index) {
            const int mana = 1 + (index % 9);
            const int hp = 1 + (index / 9);
            world.set_variable(world.find("N" + std::to_string(index)), "mana", static_cast<float>(mana));
            world.set_variable(world.find("N" + std::to_string(index)), "hp", static_cast<float>(hp));
            expected += riddle.holds(mana, hp) ? 'y' : 'n';
        }
        run(1);
        std::string found;
        for (int index = 0; index < count; ++index) {
            found += state("N" + std::to_string(index)) == "Done" ? 'y' : 'n';
        }
        CHECK(found == expected);
    }
}

TEST_CASE_FIXTURE(MachineStage, "any jumble of words and signs either runs, or is refused at its own line") {
    static constexpr std::array pieces{"(",           ")",          ",",
                                       "'",           "\"",         "<",
                                       ">",           "=",          "-",
                                       ".",           "e",          "1",
                                       "1e999",       "&",          "\xC5\xBC",
                                       " ",           " and ",      " or ",
                                       "not ",        "true",       "mana",
                                       "ff_Stand",    "ff_Arrived", "ff_DistanceTo(",
                                       "ff_CanCast(", "mana > 2",   "time_in_state"};
    uint32_t loaded = 0;
    for (uint32_t seed = 1; seed <= 1000; ++seed) {
        std::mt19937 random(seed);
        std::string condition;
        for (auto length = 1 + (random() % 6); length > 0; --length) {
            condition += pieces[random() % pieces.size()];
        }
        CAPTURE(condition);
        const std::vector<std::string> found = errors(doing(saying("no"), condition));
        CHECK(std::ranges::all_of(found, [](const std::string& error) { return error.starts_with("2: "); }));
        if (found.empty()) {
            run(1);
            ++loaded;
        }
    }
    CHECK(loaded > 20);
}
