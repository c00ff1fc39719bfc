#include "support/stage.hpp"

#include <cstdlib>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

std::string fixture(const std::string& name) {
    return read_file(std::filesystem::path(FIXTURES) / (name + LIBRARY_SUFFIX));
}

std::string greeting_of(Stage& stage, const std::string& behaviour = "Greeter") {
    stage.load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>" + behaviour + "</FSM>"));
    stage.run(1);
    return stage.events(EBT_EVENT_SAY).at(0).text;
}

std::string refusal_of(const World& world, const std::string& file) {
    for (const ebt_library_info& library : world.libraries()) {
        if (library.path != nullptr && contains(library.path, file)) {
            return library.refusal == nullptr ? "loaded" : library.refusal;
        }
    }
    return "not listed";
}

} // namespace

TEST_CASE_FIXTURE(Stage, "a bad library is refused by name with its reason, while the others load") {
    folder.write("plugins/sound" LIBRARY_SUFFIX, fixture("sound"));
    folder.write("plugins/notes.txt", "no library, and not named as one");
    const std::vector<std::array<std::string, 3>> bad{
        {"text", "this is no library", "not a shared library"},
        {"empty", "", "not a shared library"},
        {"half", fixture("sound").substr(0, fixture("sound").size() / 2), "truncated"},
        {"no_entry", fixture("no_entry"), "does not export the entry symbol ebt_plugin"},
        {"newer_abi", fixture("newer_abi"), "ABI version 2, which is newer"},
        {"no_think", fixture("no_think"), R"(the behaviour "Greeter" has no think function)"},
        {"missing_symbol", fixture("missing_symbol"), "defined_nowhere"},
    };
    for (const auto& [name, contents, reason] : bad) {
        folder.write("plugins/" + name + LIBRARY_SUFFIX, contents);
    }
    CHECK(greeting_of(*this) == "sound");
    CHECK(log.size() == bad.size());
    for (const auto& [name, contents, reason] : bad) {
        const std::string refusal = refusal_of(world, name + LIBRARY_SUFFIX);
        CAPTURE(refusal);
        CHECK(contains(refusal, reason));
        for (const char* noise : {"boost", "dlerror", "Bad file descriptor", LIBRARY_SUFFIX}) {
            CHECK_FALSE(contains(refusal, noise));
        }
    }
}

TEST_CASE_FIXTURE(Stage, "a library is refused wherever it is cut short") {
    const std::string whole = fixture("sound");
    for (size_t cut = 1; cut <= 120; ++cut) {
        folder.write("plugins/cut" + std::to_string(cut) + LIBRARY_SUFFIX,
                     whole.substr(0, whole.size() * cut / 120 - 1));
    }
    load("");
    CHECK(log.size() == 120);
}

TEST_CASE_FIXTURE(Stage, "the first library to offer a name wins, and the other stays reachable by its id") {
    folder.write("plugins/a" LIBRARY_SUFFIX, fixture("twin"));
    folder.write("plugins/b" LIBRARY_SUFFIX, fixture("sound"));
    CHECK(greeting_of(*this) == "twin");
    CHECK(contains(log.at(0), R"(name it as "sound:Greeter")"));
    CHECK(greeting_of(*this, "sound:Greeter") == "sound");
}

TEST_CASE("given folders come before the scenario's, and that before the environment's") {
    Folder elsewhere;
    const std::string path = elsewhere.write("twin" LIBRARY_SUFFIX, fixture("twin")).parent_path().string();

    const char* folders = path.c_str();
    auto options = defaults<ebt_world_options>();
    options.plugin_folders = &folders;
    options.plugin_folder_count = 1;
    Stage given(options);
    given.folder.write("plugins/sound" LIBRARY_SUFFIX, fixture("sound"));
    CHECK(greeting_of(given) == "twin");

    setenv("EBERTAN_PLUGIN_PATH", ("/no/such/folder:" + path).c_str(), 1);
    Stage from_environment;
    unsetenv("EBERTAN_PLUGIN_PATH");
    CHECK(greeting_of(from_environment) == "twin");
    from_environment.folder.write("plugins/sound" LIBRARY_SUFFIX, fixture("sound"));
    CHECK(greeting_of(from_environment) == "sound");
}

TEST_CASE_FIXTURE(Stage, "a mod is a subfolder with its own libraries and characters") {
    folder.write("plugins/mod/sound" LIBRARY_SUFFIX, fixture("sound"));
    folder.write("plugins/mod/characters/Imp.xml",
                 R"(<NPC><Name>Imp</Name><Side>4</Side><Type>Beast</Type><Attributes hp="66"/></NPC>)");
    load(npc_xml("Ann", {1, 1}, "Imp", "<FSM>Greeter</FSM>"));
    CHECK(npc("Ann").hp == 66);
}

TEST_CASE("a plugin folder may be one mod, as well as a folder of mods") {
    Folder mod;
    mod.write("characters/Wolf.xml", R"(<NPC><Attributes hp="5000"/></NPC>)");
    const std::string path = mod.path().string();
    const char* folder = path.c_str();
    Stage stage({.size = sizeof(ebt_world_options), .plugin_folder_count = 1, .plugin_folders = &folder});
    stage.load(npc_xml("Ann", {1, 1}, "Wolf"));
    CHECK(stage.variable("Ann", "hp") == 5000);
}

TEST_CASE_FIXTURE(Stage, "a position is given by attributes or by elements, but not by both") {
    const auto ann_at = [](const std::string& position) {
        return "<NPC><Name>Ann</Name><Character>Adept</Character>" + position + "</NPC>";
    };
    load(ann_at(R"(<Position x="4" z="7"/>)"));
    CHECK(npc("Ann").cell.x == 4);
    CHECK(npc("Ann").cell.z == 7);
    CHECK(contains(refusal(ann_at(R"(<Position x="4" z="7"><X>5</X></Position>)")),
                   R"(scenario.xml:1: give either "x" or <X>, not both)"));
}

TEST_CASE("with no native mods, only the installed libraries load") {
    auto options = defaults<ebt_world_options>();
    options.no_native_mods = 1;
    Stage stage(options);
    stage.folder.write("plugins/sound" LIBRARY_SUFFIX, fixture("sound"));
    stage.load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>BeastFSM</FSM>"));
    CHECK(refusal_of(stage.world, "sound" LIBRARY_SUFFIX) == "native mods are not allowed");
}

TEST_CASE_FIXTURE(Stage, "an unknown behaviour or state is told with its line and the nearest name") {
    CHECK(contains(refusal("\n" + npc_xml("Ann", {1, 1}, "Adept", "<FSM>BasicFMS</FSM>")),
                   R"(scenario.xml:2: unknown FSM "BasicFMS"; did you mean "BasicFSM"?)"));
    CHECK(contains(refusal(npc_xml("Ann", {1, 1}, "Adept", R"(<FSM start="Stnad">BasicFSM</FSM>)")),
                   R"(scenario.xml:1: unknown state "Stnad"; did you mean "Stand"?)"));
}

TEST_CASE_FIXTURE(Stage, "a script without its plugin says what is missing") {
    folder.write("scripts/brain.wren", "");
    folder.write("scripts/states/IDLE.wren", "");
    CHECK(contains(refusal(npc_xml("Ann", {1, 1}, "Adept", "<Script>states</Script>")),
                   R"("states" needs a plugin that runs ".wren" files)"));
    CHECK(contains(refusal(npc_xml("Ann", {1, 1}, "Adept", "<Script>brain.wren</Script>")),
                   R"(scenario.xml:1: "brain.wren" needs a plugin that runs ".wren" files, which is missing)"));
    CHECK(contains(refusal(npc_xml("Ann", {1, 1}, "Adept", R"(<Script engine="wren">brain.wren</Script>)")),
                   R"(needs the plugin of the engine "wren", which is missing)"));
}
