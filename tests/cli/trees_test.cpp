#include "cli/shell.hpp"

#include <tinyxml2.h>

#include <map>

namespace ebertan::test {
namespace {

std::string tree_file(const std::string& nodes) {
    return "<root BTCPP_format='4'><BehaviorTree ID='Main'>\n" + nodes + "</BehaviorTree></root>";
}

// The kind of each node, such as "Condition", and then its ports.
std::map<std::string, std::string> nodes_in_model(const std::string& text) {
    tinyxml2::XMLDocument document;
    REQUIRE(document.Parse(text.c_str()) == tinyxml2::XML_SUCCESS);
    const auto* model = document.RootElement()->FirstChildElement("TreeNodesModel");
    REQUIRE(model != nullptr);
    std::map<std::string, std::string> nodes;
    for (const auto* node = model->FirstChildElement(); node != nullptr; node = node->NextSiblingElement()) {
        const auto [entry, is_new] = nodes.try_emplace(node->Attribute("ID"), node->Name());
        CHECK_MESSAGE(is_new, entry->first);
        for (const auto* port = node->FirstChildElement("input_port"); port != nullptr;
             port = port->NextSiblingElement("input_port")) {
            entry->second.append(" ").append(port->Attribute("name"));
        }
    }
    return nodes;
}

} // namespace

TEST_CASE_FIXTURE(Shell, "a new machine and a new tree are sound, flee, and heed their parameter") {
    for (const std::string kind : {"machine", "tree"}) {
        INFO(kind);
        fs::remove_all(folder.path() / "Shy");
        const std::string file = "Shy/" + kind + "s/Shy.xml";
        CHECK(contains(run("new " + kind + " Shy").out, file));
        const Result checked = run("check Shy/scenario.xml " + file);
        CHECK(checked.errors == "");
        CHECK(contains(checked.out, "Shy.xml: ok (" + kind + ")"));

        const json played = ask("run Shy/scenario.xml --events events.jsonl");
        for (const char* event : {R"("npc":"Pip","from":"Calm","to":"Flee")", R"("text":"Leave me alone!")",
                                  R"("npc":"Pip","from":"Flee","to":"Calm")"}) {
            CHECK(contains(read("events.jsonl"), event));
        }
        std::string bolder = read("Shy/scenario.xml");
        bolder.insert(bolder.find("<Position>"), "<Parameters fearDistance='4'/>");
        folder.write("Shy/bolder.xml", bolder);
        CHECK(ask("run Shy/bolder.xml")["hash"] != played["hash"]);

        expect_failure("new " + kind + " Shy", 1, "already exists");
        expect_failure("new " + kind + " ../Up", 1, "cannot name a " + kind);
    }
}

TEST_CASE_FIXTURE(Shell, "a tree gets the same errors by itself as through its scenario") {
    folder.write("trees/Drawn.xml", tree_file("<Sequence>\n<ff_Flea/>\n<ff_Say txet='Hi'/></Sequence>"));
    scene(npc_xml("Orla", {4, 4}, "Adept", "<Tree>Drawn</Tree>"));
    const json alone = ask("check trees/Drawn.xml", 1)["files"][0];
    CHECK(alone["kind"] == "tree");
    CHECK(alone["problems"] == ask("check scene.xml", 1)["files"][0]["problems"]);
    const std::string errors = run("check trees/Drawn.xml").errors;
    for (const char* words : {"trees/Drawn.xml:3: ", R"(did you mean "ff_Flee"?)",
                              "trees/Drawn.xml:4: ", R"(did you mean "text"?)"}) {
        CHECK_MESSAGE(contains(errors, words), errors);
    }
}

TEST_CASE_FIXTURE(Shell, "a tree by itself is checked with its project's characters and machines") {
    folder.write("Vale/characters/Monk.xml", "<NPC><Attributes hp='9'/><Variable name='faith' max='9'/></NPC>");
    folder.write("Vale/machines/Pray.xml", "<Machine><State name='Kneel' ends='success'/></Machine>");
    folder.write("Vale/trees/Monk.xml", tree_file("<Machine file='Pray' _skipIf='faith == 0'/>"));
    CHECK(ask("check Vale/trees/Monk.xml")["ok"] == true);
    CHECK(ask("check '" SHIPPED_CONFIG "'/trees/*.xml")["ok"] == true);
}

TEST_CASE_FIXTURE(Shell, "a tree is told from other XML, and from a scenario") {
    folder.write("Drawn.xml", tree_file("<ff_Stand/>"));
    CHECK(run("check Drawn.xml").out == "Drawn.xml: ok (tree)\n");
    expect_failure("run Drawn.xml", 1, "this is a tree, not a scenario; give it to an NPC with <Tree>");
    folder.write("other.xml", "<root><leaf/></root>");
    CHECK_FALSE(contains(run("run other.xml").errors, "a tree"));
}

TEST_CASE_FIXTURE(Shell, "compare takes a tree for either side, by its name or its file") {
    CHECK(ask("compare patrol --npcs 200 --swap PatrolFSM=tree:Patrol")["first_difference"] == nullptr);

    folder.write("trees/Calm.xml", tree_file("<ff_Stand/>"));
    folder.write("trees/Loud.xml", tree_file("<ff_Say text='Hi'/>"));
    scene(npc_xml("Orla", {4, 4}, "Adept", "<Tree>Calm</Tree>"));
    for (const std::string loud : {"tree:Loud", "trees/Loud.xml", "tree:trees/Loud.xml"}) {
        CHECK(ask("compare scene.xml --ticks 3 --swap Calm=" + loud)["first_difference"]["field"] == "event");
    }
    const std::string told = run("compare scene.xml --ticks 3 --swap Calm=tree:Loud").out;
    CHECK_MESSAGE(contains(told.substr(told.find("Cost")), "Loud"), told);
    expect_failure("compare scene.xml --swap Calm=tree:Luod", 1, R"(did you mean "Loud"?)");
}

TEST_CASE_FIXTURE(Shell, "bench times the patrol tree, and the states of a scenario's tree") {
    std::map<std::string, json> rows;
    const json patrol = ask("bench --kind tree --npcs 100 --ticks 21");
    for (const json& row : patrol["rows"]) {
        rows.try_emplace(row["kind"], row);
    }
    CHECK(rows.at("tree")["hash"] == rows.at("inline")["hash"]);

    REQUIRE(run("new tree Shy").status == 0);
    const json own = ask("bench Shy/scenario.xml --ticks 300");
    for (const json& row : own["rows"]) {
        rows[row["kind"]] = row;
    }
    CHECK(rows.at("tree")["name"] == "Shy");
    CHECK(contains(rows.at("tree")["states"].dump(), "Flee"));
}

TEST_CASE_FIXTURE(Shell, "plugins lists lasting actions as such") {
    CHECK(contains(run("plugins --json").out, R"("kind":"lasting action","name":"WalkTo")"));
    const std::string listed = run("plugins").out;
    const size_t at = listed.find("Wait(seconds: number)");
    REQUIRE(at != std::string::npos);
    CHECK(listed.substr(listed.rfind('\n', at) + 1).starts_with("  lasting action "));
}

TEST_CASE_FIXTURE(Shell, "the model of nodes has every function once, and our own nodes") {
    const std::string model = run("plugins --tree-model").out;
    std::map<std::string, std::string> nodes = nodes_in_model(model);
    CHECK(nodes["ff_Say"] == "Action text");
    CHECK(nodes["ff_CanSeeEnemy"] == "Condition");
    CHECK(nodes["Wait"] == "Action seconds");
    CHECK(nodes["Cooldown"] == "Decorator msec");
    const json plugins = ask("plugins");
    for (const json& library : plugins["libraries"]) {
        for (const json& offer : library["offers"]) {
            CHECK_MESSAGE(nodes.contains(offer["name"]) >= offer.contains("result"), offer.dump());
        }
    }
}

TEST_CASE_FIXTURE(Shell, "a model of nodes replaces an earlier one, and no other XML") {
    for (int time = 0; time < 2; ++time) {
        CHECK(run("plugins --tree-model --out nodes.xml").status == 0);
    }
    CHECK(read("nodes.xml") == run("plugins --tree-model").out);
    folder.write("Drawn.xml", tree_file("<ff_Stand/>"));
    expect_failure("plugins --tree-model --out Drawn.xml", 2, "which is not a tree model");
    expect_failure("plugins --tree-model --out characters/Adept.xml", 2, "which is not a tree model");
    expect_failure("plugins --tree-model --out nodes.png", 2, "end it in .xml");
    expect_failure("plugins --out nodes.xml", 2, "--out needs --tree-model");
    expect_failure("plugins --tree-model --json", 2, "takes no --json");
}

} // namespace ebertan::test
