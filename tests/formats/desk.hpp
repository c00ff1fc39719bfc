#pragma once

#include "formats/scenario/scenario_reader.hpp"
#include "support/folder.hpp"

namespace ebertan::test {

// The message of the error that `work` throws, or nothing if it throws none.
template <class Work>
std::string failure_of(Work work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

// A folder to write a scenario in, with the samples behind it as the installed config would be.
class Desk {
public:
    // Reads `text` from `scenario.xml`.
    core::ScenarioDefinition read_whole(std::string_view text, uint32_t npc_count = 0) {
        diagnostics = {};
        return core::read_scenario(folder.write("scenario.xml", text), files, npc_count, diagnostics);
    }

    // These children of <Scenario> start on line 1, and get level ground unless they have a <Map>.
    core::ScenarioDefinition read(const std::string& elements, uint32_t npc_count = 0) {
        const std::string map = contains(elements, "<Map") ? "" : R"(<Map width="9" depth="9"/>)";
        return read_whole("<Scenario>" + map + elements + "</Scenario>", npc_count);
    }

    // Those of the last read, a line each, with paths from the folder.
    [[nodiscard]] std::string errors() const {
        std::string text = failure_of([&] { diagnostics.throw_if_failed(); });
        const std::string prefix = core::to_utf8(folder.path()) + '/';
        for (size_t found = text.find(prefix); found != std::string::npos; found = text.find(prefix, found)) {
            text.erase(found, prefix.size());
        }
        return text;
    }

    std::string errors_of(const std::string& elements, uint32_t npc_count = 0) {
        read(elements, npc_count);
        return errors();
    }

    std::string errors_of_whole(std::string_view text) {
        read_whole(text);
        return errors();
    }

    Folder folder;
    core::Files files{{folder.path(), sample("")}};
    core::Diagnostics diagnostics;
};

inline std::string npc(const std::string& name, const std::string& more = "",
                       const std::string& character = "Adept") {
    return "<NPC><Name>" + name + "</Name><Position><X>1</X><Z>2</Z></Position><Character>" + character +
           "</Character>" + more + "</NPC>\n";
}

} // namespace ebertan::test
