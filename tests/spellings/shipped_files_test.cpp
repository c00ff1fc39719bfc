// All the shipped files, written again in each way that people save and type them.
#include "spellings/rewritings.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <map>

using namespace ebertan::test;

namespace {

namespace fs = std::filesystem;

using Texts = std::map<std::string, std::string>; // by path

// One NPC for each kind of file that the default scenario lacks, and letters beyond ASCII in each kind.
Texts shipped_files() {
    Texts files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(EBERTAN_SHIPPED_CONFIG)) {
        const std::string path = entry.path().lexically_relative(EBERTAN_SHIPPED_CONFIG).generic_string();
        if (entry.is_regular_file() && !contains(path, "definitions")) {
            files[path] = read_file(entry.path());
        }
    }
    const auto change = [&](const std::string& path, const std::string& pattern,
                            const std::string& replacement) {
        const std::string before = files.at(path);
        files[path] = substituted(before, pattern, replacement);
        REQUIRE_MESSAGE(files[path] != before, path);
    };
    std::vector<std::string> behaviours{"<FSM>Patrol</FSM>"};
#ifdef EBERTAN_HAS_LUA
    behaviours.emplace_back("<Script>patrol_files</Script>");
    change("scripts/race.lua", "Our priest", "Šš, our priest");
    change("scripts/patrol_files/Patrol.lua", R"(function OnEnter\(handle\))", "$& ff_Say(handle, 'Šš')");
#else
    change("ebertan.xml", R"(<TaskScript>.*|<Script>.*(\s*<Parameters.*)?)", "");
#endif
#ifdef EBERTAN_HAS_CSHARP
    behaviours.emplace_back("<Script>patrol.cs</Script>");
    files.at("scripts/patrol.cs") += "// Šš\n";
#endif
    for (size_t index = 0; index < behaviours.size(); ++index) {
        change("ebertan.xml", "</Scenario>",
               npc_xml("Šimon" + std::to_string(index), {24, 52 + static_cast<int32_t>(index)}, "Strašilo",
                       behaviours[index] + "<Actions>Patrol</Actions><Mover>Rover</Mover>") +
                   "$&");
    }
    files["characters/Strašilo.xml"] = files.at("characters/Patroller.xml");
    change("machines/Patrol.xml", R"("Patrol")", R"("Šetnja")");
    change("machines/Patrol.xml", "resources > 0", "resources > 0.25");
    change("stories/race.xml", "woodRead", "šumaRead");
    change("dialogues/Ebertan.xml", "</Line>", " Šš.</Line>");
    return files;
}

// The hash, and the words that it may not cover.
std::string outcome_of(const Texts& files) {
    Folder folder;
    for (const auto& [path, text] : files) {
        folder.write(std::u8string(path.begin(), path.end()), text);
    }
    Stage stage;
    stage.load_file(folder.path() / "ebertan.xml");
    stage.run(30);
    CHECK(stage.log.empty());
    CHECK(stage.events(EBT_EVENT_FAULT).empty());
    std::string outcome = std::to_string(stage.world.hash()) + stage.state("Šimon0");
    for (const auto type : {EBT_EVENT_SAY, EBT_EVENT_STATE}) {
        for (const Happening& event : stage.events(type)) {
            outcome += '\n' + event.npc + ' ' + event.name + ' ' + event.text;
        }
    }
    return outcome;
}

void check_each(const std::vector<Rewriting>& ways, const std::vector<std::string>& extensions) {
    const Texts clean = shipped_files();
    const std::string expected = outcome_of(clean);
    REQUIRE(contains(expected, "Šetnja"));
    REQUIRE(contains(expected, "Šš."));
    for (const Rewriting& way : ways) {
        INFO(way.name);
        Texts files = clean;
        for (auto& [path, text] : files) {
            for (const std::string& extension : extensions) {
                text = path.ends_with(extension) ? way.apply(text) : text;
            }
        }
        REQUIRE((files != clean));
        CHECK(outcome_of(files) == expected);
    }
}

} // namespace

TEST_CASE("the shipped XML files and scripts give the same world however they are saved") {
    check_each(ways_of_saving(), {".xml", ".lua", ".cs"});
}

TEST_CASE("the shipped XML files give the same world however they are typed") {
    check_each(ways_of_typing(), {".xml"});
}

TEST_CASE("the shipped files give the same world when they and their folders are named in capitals") {
    const Texts clean = shipped_files();
    Texts renamed;
    for (const auto& [path, text] : clean) {
        // A state file gives its name to its state, in which case matters.
        const std::string name = contains(path, "patrol_files")
                                     ? substituted(path, R"(.*(/\w+)\.lua)", "SCRIPTS/PATROL_FILES$1.LUA")
                                     : in_capitals(path);
        renamed[path == "ebertan.xml" ? path : name] = text;
    }
    CHECK(outcome_of(renamed) == outcome_of(clean));
}
