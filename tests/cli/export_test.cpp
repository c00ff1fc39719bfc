#include "cli/shell.hpp"

namespace ebertan::test {
namespace {

struct Exporter : Shell {
    // Writes Drawn.xml, in which Wait leads to `second`.
    void draw(const std::string& second, const std::string& call = "ff_Stand") {
        folder.write("Drawn.xml",
                     "<Machine><State name='Wait'><Enter><Call>ff_Stand</Call></Enter><Transition to='" +
                         second + "'/></State>\n<State name='" + second + "'><Enter><Call>" + call +
                         "</Call></Enter></State></Machine>");
    }

    [[nodiscard]] Keys files_out() const {
        Keys names;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.path() / "out")) {
            names.insert(entry.path().filename().string());
        }
        return names;
    }
};

} // namespace

TEST_CASE_FIXTURE(Exporter, "the shipped patrol machine and its export play the patrol scenario alike") {
    CHECK(ask("export Patrol --out out")["written"] ==
          json{"Patrol.lua", "Attack.lua", "RunAway.lua", "Refill.lua"});
    if (!has_lua()) {
        return;
    }
    const json machine = ask("compare patrol --npcs 200 --swap PatrolFSM=Patrol");
    const json exported = ask("compare patrol --npcs 200 --swap PatrolFSM=./out");
    CHECK(machine["equal"] == true);
    CHECK(exported["equal"] == true);
    CHECK(exported["new"]["hash"] == machine["new"]["hash"]);

    std::string edited = read("out/Patrol.lua");
    folder.write("out/Patrol.lua", edited.replace(edited.find("> 0"), 3, "> 4"));
    CHECK(ask("compare patrol --npcs 200 --swap PatrolFSM=./out")["equal"] == false);
}

TEST_CASE_FIXTURE(Exporter, "the comparison that an export suggests can be run") {
    scene(npc_xml("Orla", {4, 4}, "Adept", "<FSM>Patrol</FSM>") +
          npc_xml("Brann", {6, 4}, "Patroller", "<Actions>Patrol</Actions>"));
    CHECK(contains(run("export Patrol --out out").out, "ebertan compare SCENARIO --swap Patrol=./out\n"));
    if (has_lua()) {
        CHECK(ask("compare scene.xml --swap Patrol=./out --ticks 90")["equal"] == true);
    }
}

TEST_CASE_FIXTURE(Exporter, "a second export removes the states that are gone, and leaves other files") {
    draw("Go");
    folder.write("out/notes.txt", "mine");
    CHECK(ask("export Drawn.xml --out out")["removed"].empty());
    draw("Run");
    CHECK(ask("export Drawn.xml --out out") ==
          json{{"written", {"Wait.lua", "Run.lua"}}, {"removed", {"Go.lua"}}});
    CHECK(files_out() == Keys{"Run.lua", "Wait.lua", "notes.txt"});
}

TEST_CASE_FIXTURE(Exporter, "an export changes nothing in a folder that has Lua of the user's") {
    draw("Go");
    REQUIRE(run("export Drawn.xml --out out").status == 0);
    const std::string wait = read("out/Wait.lua");
    const std::string go = read("out/Go.lua");
    std::string culprit = "Go.lua";
    SUBCASE("an edited state") {
        folder.write("out/Go.lua", go + "-- mine\n");
    }
    SUBCASE("a file of their own") {
        culprit = "Mine.lua";
        folder.write("out/Mine.lua", "-- mine\n");
    }
    SUBCASE("a link") {
        fs::remove(folder.path() / "out/Go.lua");
        fs::create_symlink(folder.write("elsewhere.lua", go), folder.path() / "out/Go.lua");
    }
    const Keys before = files_out();
    const std::string theirs = read(("out/" + culprit).c_str());
    draw("Run");
    expect_failure("export Drawn.xml --out out", 1,
                   culprit + ": was not written by an export, or has been edited");
    CHECK(files_out() == before);
    CHECK(read("out/Wait.lua") == wait);
    CHECK(read(("out/" + culprit).c_str()) == theirs);
}

TEST_CASE_FIXTURE(Exporter, "line ends that a checkout has changed are no edit") {
    draw("Go");
    REQUIRE(run("export Drawn.xml --out out").status == 0);
    std::string text = read("out/Go.lua");
    folder.write("out/Go.lua", text.insert(text.size() - 1, "\r"));
    CHECK(run("export Drawn.xml --out out").status == 0);
}

TEST_CASE_FIXTURE(Exporter, "an export of bad input names the cause, and makes no folder") {
    draw("Go", "ff_Stnad");
    expect_failure("export Drawn.xml --out out", 1,
                   R"(Drawn.xml:2: unknown function "ff_Stnad"; did you mean)");
    expect_failure("export missing.xml --out out", 1, "missing.xml: cannot be read: there is no such file");
    expect_failure("export Patrl --out out", 1, R"(unknown machine "Patrl"; did you mean "Patrol"?)");
    expect_failure("export Patrol", 2, "--out");
    expect_failure("export Patrol --out ''", 2, "--out");
    expect_failure("export Patrol --out Drawn.xml", 1, "Drawn.xml: cannot be made a folder");
    CHECK(!fs::exists(folder.path() / "out"));
}

} // namespace ebertan::test
