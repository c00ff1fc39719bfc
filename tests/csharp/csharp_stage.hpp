// A stage on which NPCs run one C# script.
#pragma once

#include "support/stage.hpp"

#include <doctest/doctest.h>

namespace ebertan::test {

class CsharpStage : public Stage {
public:
    // `source` starts on line 1 of test.cs.
    explicit CsharpStage(const std::string& source, ebt_world_options options = defaults<ebt_world_options>())
        : Stage(options) {
        folder.write("scripts/test.cs", "using System; using System.Linq; using Ebertan; " + source);
    }

    // An Adept who runs the script.
    [[nodiscard]] static std::string actor(const std::string& name, ebt_cell cell,
                                           const std::string& more = "") {
        return npc_xml(name, cell, "Adept", "<Script>test.cs</Script><Actions>Spells</Actions>" + more);
    }

    // Loads Ada at (4, 5) with `others`, and runs.
    void play(uint32_t ticks, const std::string& others = "") {
        load(actor("Ada", {4, 5}) + others);
        run(ticks);
    }

    // The texts of the events of one type, a line each.
    [[nodiscard]] std::string lines(uint32_t type, const std::string& npc = "") const {
        std::string all;
        for (const Happening& event : events(type, npc)) {
            all += event.text + '\n';
        }
        return all;
    }

    // The log's lines, and then those of any fault, which explains a missing one.
    [[nodiscard]] std::string account(const std::string& npc = "") const {
        return lines(EBT_EVENT_LOG, npc) + lines(EBT_EVENT_FAULT, npc);
    }
};

// A behaviour with the states Idle and Busy. Its think is `body`, from line 2 on, and counts itself in
// `thinks`.
inline std::string behaviour_that(const std::string& body, const std::string& members = "") {
    return "enum State { Idle, Busy } class Test : Behaviour<State> { public int thinks; "
           "public override State Think(Npc npc, State state) { ++thinks;\n" +
           body + "\nreturn state; }\n" + members + "\n}";
}

inline void check_contains(const std::string& text, const std::string& part) {
    CAPTURE(text);
    CAPTURE(part);
    CHECK(contains(text, part));
}

} // namespace ebertan::test
