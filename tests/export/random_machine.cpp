#include "export/random_machine.hpp"

#include "output/text.hpp"

#include <fmt/format.h>

#include <random>

namespace ebertan::test {
namespace {

using cli::replaced;
using Choices = std::vector<std::string>;

// Compilers differ on the order of arguments, so a statement draws only once.
class MachineDice {
public:
    explicit MachineDice(uint32_t seed) : engine_(seed) {}

    std::string machine() {
        Choices unused = awkward_texts();
        unused.insert(unused.end(), {"Wait", "Fight", "Flee", "Rest_2", "aim", "Zigzag"});
        Choices names(2 + below(5));
        for (std::string& name : names) {
            const auto drawn = unused.begin() + static_cast<ptrdiff_t>(below(unused.size()));
            name = as_xml(*drawn);
            unused.erase(drawn);
        }
        std::string text = fmt::format("<Machine start=\"{}\">\n", one_of(names));
        for (size_t index = 0; index < names.size(); ++index) {
            text += state(names, index);
        }
        return text + "</Machine>\n";
    }

private:
    size_t below(size_t limit) { return engine_() % limit; }
    std::string one_of(const Choices& choices) { return choices[below(choices.size())]; }

    // Its last transition leads to the next state before long, so that none holds an NPC for good.
    std::string state(const Choices& names, size_t index) {
        const std::string animation = below(2) == 0 ? "" : as_xml(one_of(awkward_texts()));
        std::string text = fmt::format("<State name=\"{}\" animation=\"{}\">\n", names[index], animation);
        text += calls("Enter", 1 + below(2));
        text += calls("Execute", below(3));
        text += calls("Exit", below(2));
        const size_t next = (index + 1) % names.size();
        for (size_t to = 0; to < names.size(); ++to) {
            if (to != next && below(to == index ? 4 : 2) == 0) {
                const std::string when = condition(3);
                text += transition(names[to], to == index ? "ff_Random > 0.9 and (" + when + ")" : when);
            }
        }
        const std::string way_on = one_of({"", " or time_in_state >= 0.3", " or ff_Random < 0.2"});
        return text + transition(names[next], way_on.empty() ? "" : condition(2) + way_on) + "</State>\n";
    }

    static std::string transition(const std::string& to, const std::string& when) {
        return fmt::format("<Transition to=\"{}\" when=\"{}\"/>\n", to, as_xml(when));
    }

    std::string calls(const char* list, size_t count) {
        std::string text;
        for (size_t index = 0; index < count; ++index) {
            text += "<Call>" + call() + "</Call>";
        }
        return count == 0 ? "" : fmt::format("<{0}>{1}</{0}>\n", list, text);
    }

    std::string call() {
        const std::string form =
            one_of({"ff_Stand", "ff_Flee()", "FF_SHOOT", "ff_CastBest", "ff_Cast('firedrop')", "ff_Wander(3)",
                    "ff_Approach(2.5)", "ff_GoTo(3, 12)", "ff_DropTarget", "ff_SetVariable('ammo', 0)",
                    "ff_SetVariable('until', #)", "ff_SetVariable('запас', #)", "ff_Say($)", "say($)"});
        const std::string with_number = replaced(form, "#", number());
        return replaced(with_number, "$", as_argument(one_of(awkward_texts())));
    }

    // Among them are 0.1 as a float, the first whole numbers that a float and a double lack, and the extremes.
    std::string number() {
        return below(2) == 0
                   ? one_of({"0", "1", "2", "0.5", "0.1"})
                   : one_of({"-0", "-1", ".3", "0.10000000149011612", "0.30000000000000004", "16777216",
                             "16777217", "9007199254740993", "1e19", "1e-7", "5e-324", "-1.7e308"});
    }

    std::string flag() {
        return one_of({"ff_CanSeeEnemy", "ff_EnemyDead()", "ff_IsMoving", "ff_iscasting", "ff_WasHit",
                       "ff_CanCast('Fireball')", "ff_Unless(true)", "ff_Unless(false)", "end",
                       "senses.target_seen", "senses.happened.hit"});
    }

    std::string operand() {
        if (below(6) == 0) {
            return flag();
        }
        const std::string form = one_of({"ammo", "AMMO", "until", "запас", "hp", "time_in_state", "ff_Random",
                                         "ff_GetHealth", "type", "ff_CountEnemies", "ff_DistanceTo(8, 8)",
                                         "ff_GetVariable('until')", "ff_NotANumber", "ff_Reciprocal(#)", "#",
                                         "senses.attackers", "senses.maxima.until", "intent.goal.x"});
        return replaced(form, "#", number());
    }

    std::string comparison() {
        std::string text = operand();
        text += one_of({" < ", " > ", " <= ", " >= ", " = ", "<>"});
        return text + (below(3) == 0 ? operand() : number());
    }

    std::string condition(size_t depth) {
        switch (below(depth == 0 ? 3 : 8)) {
        case 0:
            return below(8) == 0 ? one_of({"true", "FALSE", "senses.casting = 'firedrop'",
                                           "senses.hit_by = senses.target", "senses.movement <> 'idle'"})
                                 : flag();
        case 1:
        case 2:
            return comparison();
        case 3:
            return "not " + condition(depth - 1);
        case 4:
            return "NOT (" + joined(depth) + ")";
        case 5:
            return "(" + joined(depth) + ")";
        default:
            return joined(depth);
        }
    }

    std::string joined(size_t depth) {
        std::string text = condition(depth - 1);
        text += one_of({" and ", " And ", " or ", " OR "});
        return text + condition(depth - 1);
    }

    std::mt19937 engine_;
};

} // namespace

const std::vector<std::string>& awkward_texts() {
    static const Choices texts{R"(say "no")",
                               "it's",
                               "]] --[[",
                               "one\ntwo\rthree\tfour",
                               R"(back\n\)",
                               "end",
                               "Дозор",
                               "巡逻",
                               "../up",
                               "a/b",
                               "a_b",
                               "a_b-1",
                               ".hidden",
                               "CON",
                               "C:*?<>|&",
                               "%s {}",
                               "\17723",
                               "x\u2028y",
                               "x" + replaced(std::string(90, '#'), "#", "é"),
                               R"(") error("out)"};
    return texts;
}

std::string as_xml(const std::string& text) {
    std::string xml;
    for (const char letter : text) {
        const bool is_markup = std::string_view("&<>\"\n\r\t").find(letter) != std::string_view::npos;
        xml += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return xml;
}

std::string as_argument(const std::string& text) {
    return as_xml("'" + replaced(text, "'", "''") + "'");
}

std::string random_machine(uint32_t seed) {
    return MachineDice(seed).machine();
}

} // namespace ebertan::test
