// A stage on which NPCs run `machines/Test.xml`.
#pragma once

#include "support/stage.hpp"

#include <doctest/doctest.h>

namespace ebertan::test {

inline std::string saying(const std::string& text) {
    return "<Call>ff_Say('" + text + "')</Call>";
}

inline std::string transition(const std::string& to, const std::string& when = "") {
    std::string escaped;
    for (const char letter : when) {
        if (letter == '<' || letter == '&' || letter == '"') {
            escaped += "&#" + std::to_string(static_cast<int>(letter)) + ';';
        } else {
            escaped += letter;
        }
    }
    return "<Transition to=\"" + to + "\" when=\"" + escaped + "\"/>";
}

// One line. The state says "+Name" as it is entered, "Name" as it executes, and "-Name" as it is left.
inline std::string talking_state(const std::string& name, const std::string& transitions = "") {
    return "<State name=\"" + name + "\"><Enter>" + saying('+' + name) + "</Enter><Execute>" + saying(name) +
           "</Execute><Exit>" + saying('-' + name) + "</Exit>" + transitions + "</State>\n";
}

// `calls` are on line 2, and run at each think until `until` holds and the state is Done.
inline std::string doing(const std::string& calls, const std::string& until = "false") {
    return "<State name=\"Doing\"><Execute>" + calls + "</Execute>" + transition("Done", until) + "</State>\n" +
           talking_state("Done");
}

class MachineStage : public Stage {
public:
    using Stage::Stage;

    // The states start on line 2.
    std::filesystem::path write(const std::string& states, const std::string& attributes = "") {
        return folder.write("machines/Test.xml", "<Machine " + attributes + ">\n" + states + "</Machine>");
    }

    static std::string ada(const std::string& more = "<FSM>Test</FSM>") {
        return npc_xml("Ada", {4, 5}, "Adept", "<Actions>Spells</Actions>" + more);
    }

    void play(const std::string& states, uint32_t ticks, const std::string& others = "") {
        write(states);
        load(ada() + others);
        run(ticks);
    }

    // Those of a load, each from its line number on.
    std::vector<std::string> errors(const std::string& states, const std::string& attributes = "") {
        write(states, attributes);
        std::vector<std::string> lines;
        const std::string all = refusal(ada());
        for (size_t start = 0, end = 0; start < all.size(); start = end + 1) {
            end = std::min(all.find('\n', start), all.size());
            lines.push_back(without_file(all.substr(start, end - start)));
        }
        return lines;
    }

    [[nodiscard]] std::string warnings() const {
        std::string all;
        for (const std::string& line : log) {
            all += (all.empty() ? "" : "\n") + without_file(line);
        }
        return all;
    }

    [[nodiscard]] std::string speech(const std::string& npc = "Ada") const {
        std::string all;
        for (const Happening& event : events(EBT_EVENT_SAY, npc)) {
            all += (all.empty() ? "" : " ") + event.text;
        }
        return all;
    }

private:
    static std::string without_file(const std::string& message) {
        constexpr std::string_view file = "Test.xml:";
        const size_t place = message.find(file);
        return place == std::string::npos ? message : message.substr(place + file.size());
    }
};

// Two sides that fight as in the shipped `patrol`.
inline std::string patrollers(const std::string& mind, uint32_t each) {
    std::string spawns;
    for (const char* side : {"1", "2"}) {
        spawns +=
            "<Spawn count=\"" + std::to_string(each) + "\"><Name>Side" + side + "_</Name><Side>" + side +
            R"(</Side><Character>Patroller</Character><Actions>Patrol</Actions><Respawn seconds="0.1"/>)" +
            mind + "</Spawn>";
    }
    return spawns;
}

} // namespace ebertan::test
