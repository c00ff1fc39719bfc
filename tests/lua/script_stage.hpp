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
    ScriptStage(std::string engine, const std::string& source) : engine_(std::move(engine)) {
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

} // namespace ebertan::test
