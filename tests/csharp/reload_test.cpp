#include "csharp/csharp_stage.hpp"
#include "support/newcomer.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

ebt_world_options reloadable() {
    auto options = defaults<ebt_world_options>();
    options.reloadable = 1;
    return options;
}

// Ada, who has thought once with the first version of her script.
class Workshop : public CsharpStage {
public:
    Workshop(const std::string& body, const std::string& members) : CsharpStage("", reloadable()) {
        supply(body, members);
        play(1);
    }

    // Reloads, and gives what the next tick has to say: why that failed, if it did, and then her log.
    std::string edit(const std::string& body, const std::string& members) {
        supply(body, members);
        const bool reloaded = world.reload();
        const size_t logged = account().size();
        run(1);
        return (reloaded ? "" : events(EBT_EVENT_RELOAD).back().text + '\n') + account().substr(logged);
    }

private:
    // Each is longer than the last, so that the change shows whatever the clock says.
    void supply(const std::string& body, const std::string& members) {
        std::string source =
            "using System; using System.Collections.Generic; using System.Linq; using Ebertan; " +
            behaviour_that(body, members);
        source.resize(++length_, ' ');
        folder.write("scripts/test.cs", source);
    }

    size_t length_ = 2000;
};

} // namespace

TEST_CASE("a reload takes new constants and initial values, and keeps what has changed") {
    const std::string body = R"(npc.Log($"{total += Step} {limit} {route[0]}");)";
    Workshop shop(body, "const int Step = 1; int total = 10, limit = 5; int[] route = [1];");
    CHECK(shop.account() == "11 5 1\n");
    CHECK(shop.edit(body, "const int Step = 100; int total = 20, limit = 6; int[] route = [2];") ==
          "111 6 2\n");
}

TEST_CASE("a reload drops a field that is gone, and starts one that is new") {
    Workshop shop("other = gone = new() { Age = 3 };",
                  "class Pet { public int Age, Lost; } Pet? gone, other; int start; "
                  "public override void Start(Npc npc) => start = 1;");
    CHECK(shop.edit(R"(npc.Log($"{thinks} {other!.Age} {other.Legs} {start} {gained}");)",
                    "class Pet { public int Age, Legs = 4; } Pet? other; int start, gained; "
                    "public override void Start(Npc npc) => start = gained = 2;") == "2 3 4 1 2\n");
}

TEST_CASE(
    "after a reload, an enum has its name, and a reference to the script's own object is to the new one") {
    Workshop shop("(sky, mood, tool) = (Sky.Rain, Moods[\"cross\"], axe);",
                  "enum Sky { Fair, Rain } record Mood(int Level); Sky sky; Mood? mood, tool, axe = new(7); "
                  "static readonly Dictionary<string, Mood> Moods = new() { [\"cross\"] = new(1) };");
    CHECK(shop.edit(
              R"(npc.Log($"{sky} {mood!.Level} {tool!.Level}");)",
              "enum Sky { Snow, Fair, Rain } record Mood(int Level); Sky sky; Mood? mood, tool, axe = new(8); "
              "static readonly Dictionary<string, Mood> Moods = "
              "new() { [\"calm\"] = new(0), [\"cross\"] = new(2) };") == "Rain 2 8\n");
}

TEST_CASE("a field may take another type that holds its value, and any other fails the reload") {
    const std::string others = "enum Sky { Fair, Rain } Sky sky; List<long> list = []; ";
    Workshop shop(R"((count, sky, list) = (300, Sky.Rain, [4]); npc.Log("old");)",
                  "enum Sky { Fair, Rain } Sky sky; List<int> list = []; int count;");
    CHECK(shop.edit("", others + "string count = \"\";") ==
          "Ada (test.cs) cannot be restored: the field count held a value of the type Int32, and is now of the "
          "type String; rename it to reset it\nold\n");
    check_contains(shop.edit("", others + "byte count;"),
                   "the field count held 300, and is now of the type Byte");
    check_contains(shop.edit("", "List<Cell> list = [];"), "the field list[0] held a value of the type Int32");
    check_contains(shop.edit("", "enum Sky { Fair } Sky sky;"), "the field sky held Sky.Rain, which is gone");
    CHECK(shop.edit(R"(npc.Log($"{count + 0.5} {list[0]}");)", others + "double? count;") == "300.5 4\n");
}

TEST_CASE("a compile error leaves the old script running, until it is fixed") {
    Workshop shop(R"(npc.Log($"old {thinks}");)", "");
    const std::string told = shop.edit("npc.Log(thoughts);", "");
    check_contains(told, "test.cs:2: CS0103");
    check_contains(told, "\nold 2\n");
    CHECK(shop.edit(R"(npc.Log($"new {thinks}");)", "") == "new 3\n");
}

TEST_CASE("the scripts that reloads replace are collected") {
    const std::string members =
        "record Note(State State, int[] Numbers); Dictionary<Note, List<Note>> notes = []; "
        "static readonly Note First = new(State.Idle, []);";
    const std::string body = "notes.Add(new(state, [thinks]), [First]);";
    Workshop shop(body, members);
    for (int round = 0; round < 8; ++round) {
        REQUIRE(shop.edit(body, members) == "");
    }
    CHECK(shop.edit(R"(
        for (int round = 0; round < 8; ++round) { GC.Collect(); GC.WaitForPendingFinalizers(); }
        npc.Log($"{notes.Count} {AppDomain.CurrentDomain.GetAssemblies().Count(one => one.IsCollectible)}");)",
                    members) == "9 1\n");
}

TEST_CASE("a script that a reload has not touched runs on, and learns the new variables and actions") {
    Workshop stage(R"(float zeal = -1;
                      try { zeal = npc.Variable("zeal"); } catch (ArgumentException) {}
                      if (zeal > 0) npc.Cast("Pray");
                      npc.Log($"{thinks} {zeal} {npc.Casting}");)",
                   "");
    REQUIRE(reload_with_newcomer(stage, CsharpStage::actor("Ada", {4, 5}), "<Script>test.cs</Script>"));
    stage.run(2);
    CHECK(stage.account("Ada") == "1 -1 \n2 0 \n3 0 \n");
    CHECK(stage.account("Zed") == "1 7 \n2 7 Pray\n");
}
