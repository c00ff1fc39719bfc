#include "cli/shell.hpp"

namespace ebertan::test {

TEST_CASE_FIXTURE(Shell, "a new plugin and a new script of any language do the same") {
    REQUIRE(run("new plugin Timid").status == 0);
    const std::string plugins = " --plugins '" TIMID_FOLDER "'";
    REQUIRE(run("run Timid/scenario.xml --events events.jsonl" + plugins).status == 0);
    CHECK(contains(read("events.jsonl"), R"("npc":"Pip","from":"Calm","to":"Flee")"));
    CHECK(contains(read("events.jsonl"), R"("npc":"Pip","from":"Flee","to":"Calm")"));

    std::string bolder = read("Timid/scenario.xml");
    bolder.insert(bolder.find("<FSM>Timid"), "<Parameters fearDistance='4'/>");
    folder.write("Timid/bolder.xml", bolder);
    CHECK(ask("run Timid/bolder.xml" + plugins)["hash"] != ask("run Timid/scenario.xml" + plugins)["hash"]);

    const std::string loaders = run("plugins --json").out;
    for (const auto& [language, script] : {std::pair<std::string, std::string>{"lua", "Shy/scripts/Shy.lua"},
                                           {"csharp", "Shy/scripts/Shy.cs"}}) {
        if (!contains(loaders, R"("kind":"loader","name":")" + language + '"')) {
            continue;
        }
        fs::remove_all(folder.path() / "Shy");
        REQUIRE(run("new script Shy --language " + language).status == 0);
        const std::string swap = std::string(" --swap Timid=").append(script).append(plugins);
        INFO(language);
        CHECK(ask("compare Timid/scenario.xml" + swap)["first_difference"] == nullptr);
        CHECK(ask("compare Timid/bolder.xml" + swap)["equal"] == true);
    }
}

} // namespace ebertan::test
