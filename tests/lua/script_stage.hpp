// A stage on which NPCs run one script, on one engine.
#pragma once

#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <array>

namespace ebertan::test {

// Those that were built.
inline constexpr std::array engines{EBERTAN_LUA_ENGINES};

using Texts = std::vector<std::string>;

class ScriptStage : public Stage {
public:
    ScriptStage(std::string engine, const std::string& source,
                ebt_world_options options = defaults<ebt_world_options>())
        : Stage(options), engine_(std::move(engine)) {
        folder.write("scripts/test.lua", source);
    }

    [[nodiscard]] std::string script(const std::string& attributes = "",
                                     const std::string& file = "test.lua") const {
        return "<Script engine=\"" + engine_ + "\" " + attributes + ">" + file + "</Script>";
    }

    // An Adept who runs the script.
    [[nodiscard]] std::string actor(const std::string& name, ebt_cell cell,
                                    const std::string& more = "") const {
        return npc_xml(name, cell, "Adept", script() + "<Actions>Spells</Actions>" + more);
    }

    // Loads Ada at (4, 5) with `others`, and runs.
    void play(uint32_t ticks, const std::string& others = "") {
        load(actor("Ada", {4, 5}) + others);
        run(ticks);
    }

    [[nodiscard]] Texts texts(uint32_t type, const std::string& npc = "") const {
        Texts found;
        for (const Happening& event : events(type, npc)) {
            found.push_back(event.text);
        }
        return found;
    }

    // The log's lines, and then those of any fault, which explains a missing one.
    [[nodiscard]] std::string account(const std::string& npc = "") const {
        std::string all;
        for (const uint32_t type : {EBT_EVENT_LOG, EBT_EVENT_FAULT}) {
            for (const std::string& text : texts(type, npc)) {
                all += (all.empty() ? "" : "\n") + text;
            }
        }
        return all;
    }

private:
    std::string engine_;
};

// Runs `test` with a new stage for each engine.
template <class Test>
void on_each_engine(const std::string& source, Test test) {
    for (const std::string engine : engines) {
        CAPTURE(engine);
        ScriptStage stage(engine, source);
        test(stage);
    }
}

// A direct script whose think is `body`, from line 2 on.
inline std::string thinking(const std::string& body) {
    return "function think(me, senses, intent)\n" + body + "\nend";
}

// An enemy of Adepts that does nothing.
inline std::string dummy(const std::string& name, ebt_cell cell) {
    return npc_xml(name, cell, "Novice");
}

inline std::string crowd(const std::string& script, int count) {
    return "<Spawn count=\"" + std::to_string(count) + "\"><Name>One</Name><Character>Adept</Character>" +
           script + "</Spawn>";
}

inline Texts states_entered(const Stage& stage, const std::string& npc) {
    Texts states;
    for (const Happening& event : stage.events(EBT_EVENT_STATE, npc)) {
        states.push_back(event.name);
    }
    return states;
}

inline void check_first_think(const std::string& body, const std::string& expected,
                              const std::string& others = "") {
    CAPTURE(body);
    on_each_engine(thinking(body), [&](ScriptStage& stage) {
        stage.play(1, others);
        CHECK(stage.account() == expected);
    });
}

inline void check_refused(const std::string& source, const std::string& expected) {
    CAPTURE(source);
    on_each_engine(source, [&](ScriptStage& stage) {
        const std::string refusal = stage.refusal(stage.actor("Ada", {4, 5}));
        CAPTURE(refusal);
        CHECK(contains(refusal, expected));
    });
}

// `statement` is line 2, in think, and `top_level` is on line 1.
inline void check_faults(const std::string& statement, const std::string& cause,
                         const std::string& top_level = "") {
    CAPTURE(statement);
    on_each_engine("states = { 'Wait', 'Fight' } " + top_level + " " + thinking(statement),
                   [&](ScriptStage& stage) {
                       stage.play(2);
                       const std::string fault = stage.account();
                       CAPTURE(fault);
                       CHECK(fault.starts_with("test.lua:2: " + cause));
                       CHECK(stage.events(EBT_EVENT_FAULT).size() == 1);
                   });
}

} // namespace ebertan::test
