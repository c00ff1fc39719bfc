#include "csharp/csharp_stage.hpp"

#include <random>

using namespace ebertan;
using namespace ebertan::test;

namespace {

void load_save(CsharpStage& stage, const std::string& scenario, const std::string& save) {
    auto options = defaults<ebt_load_options>();
    options.save = save.data();
    options.save_size = save.size();
    stage.world.load(scenario, options);
}

std::string scenario_of(const CsharpStage& stage) {
    return (stage.folder.path() / "scenario.xml").string();
}

// Why Ada cannot be saved after a think, or nothing if she can.
std::string save_refusal(const std::string& body, const std::string& members) {
    CsharpStage stage(behaviour_that(body, members));
    stage.play(1);
    REQUIRE(stage.lines(EBT_EVENT_FAULT) == "");
    try {
        CHECK_FALSE(stage.world.save().empty());
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

} // namespace

TEST_CASE("a script that is saved and loaded into another world goes on as if it never had been") {
    std::mt19937 random(7);
    for (int round = 0; round < 3; ++round) {
        const auto before = static_cast<uint32_t>(round * (10 + random() % 20));
        const auto after = static_cast<uint32_t>(20 + random() % 20);
        CAPTURE(before);
        CsharpStage straight("");
        straight.folder.write("scripts/test.cs", read_file(TEST_SCRIPTS "/hoarder.cs"));
        straight.play(before, CsharpStage::actor("Bo", {6, 5}));
        const size_t logged = straight.account().size();
        const std::string save = straight.world.save();
        straight.run(after);
        REQUIRE(straight.lines(EBT_EVENT_FAULT) == "");

        CsharpStage resumed("");
        load_save(resumed, scenario_of(straight), save);
        CHECK((resumed.world.save() == save));
        resumed.run(after);
        CHECK(resumed.account() == straight.account().substr(logged));
        CHECK(resumed.world.hash() == straight.world.hash());
        CHECK((resumed.world.save() == straight.world.save()));
    }
}

TEST_CASE("a script whose NPCs have all left is saved, and serves the next") {
    CsharpStage stage(behaviour_that(R"(npc.Log($"{thinks}");)"));
    stage.play(1, npc_xml("Bo", {9, 9}, "Adept"));
    stage.world.remove(stage.world.find("Ada"));
    load_save(stage, scenario_of(stage), stage.world.save());
    const ebt_behaviour_options mind{.size = sizeof(mind), .name = "test.cs"};
    stage.world.set_behaviour(stage.world.find("Bo"), &mind);
    stage.run(2);
    CHECK(stage.account() == "1\n1\n2\n");
}

TEST_CASE("a chain of any length, and a string that is not Unicode, survive a save") {
    CsharpStage stage(behaviour_that(R"(
        if (thinks == 1) for (int count = 0; count < 100000; ++count) first = new(first);
        int length = 0;
        for (Link? link = first; link != null; link = link.Next) ++length;
        npc.Log($"{length} {(int)text[0]:x}");
        text = "\ud800";)",
                                     "class Link(Link? next) { public Link? Next => next; } "
                                     "Link? first; string text = \"a\";"));
    stage.play(1);
    load_save(stage, scenario_of(stage), stage.world.save());
    stage.run(1);
    CHECK(stage.account() == "100000 61\n100000 d800\n");
}

TEST_CASE("equal fields give equal bytes, however they came about") {
    const auto save_after = [](const std::string& body) {
        CsharpStage stage(behaviour_that(body, "System.Collections.Generic.HashSet<int> set = []; float odd; "
                                               "System.Collections.Generic.Queue<string> queue = [];"));
        stage.play(1);
        return stage.world.save();
    };
    const std::string plain = save_after(R"(set.Add(1); odd = float.NaN; queue = new(["ab", "ab"]);)");
    CHECK((plain ==
           save_after(R"(set = new(100) { 1, 2 }; set.Remove(2); odd = BitConverter.Int32BitsToSingle(-1);
                                  queue = new(["c", "ab", new(['a', 'b'])]); queue.Dequeue();)")));
    CHECK((plain != save_after(R"(set.Add(2); odd = float.NaN; queue = new(["ab", "ab"]);)")));
}

TEST_CASE("what cannot be saved is an error that names the field") {
    check_contains(save_refusal("plans[1].Then = () => ++thinks;",
                                "struct Plan { public Action Then; } Plan[] plans = new Plan[2];"),
                   "Ada (test.cs) cannot be saved: the field plans[1].Then holds a value of the type Action");
    check_contains(save_refusal("work = System.Threading.Tasks.Task.FromResult(1000);", "object? work;"),
                   "the field work holds a value of the type Task<Int32>");
    check_contains(save_refusal("dice.Next();", "readonly Random dice = new(1);"), "the field dice holds");
    check_contains(save_refusal("steps = Steps();", "object? steps; System.Collections.IEnumerable Steps() "
                                                    "{ yield return 1; }"),
                   "the field steps holds");
    check_contains(save_refusal("names.Add(\"a\");", "System.Collections.Generic.HashSet<string> names = "
                                                     "new(StringComparer.InvariantCulture);"),
                   "the field names holds a value of the type HashSet<String> with a comparer of its own");
    check_contains(save_refusal("++total;", "static int total;"), "the static field Test.total has changed");
    check_contains(save_refusal("++Totals[1];", "static readonly int[] Totals = [1, 2];"),
                   "the static field Test.Totals has changed");
    check_contains(save_refusal("++Box<int>.Count;", "static class Box<T> { public static int Count; }"),
                   "Count is in a generic type");
    CHECK(save_refusal("", "readonly Random dice = new(1); static readonly Random Dice = new(1);") == "");
}

TEST_CASE("damaged fields are refused or restored, and nothing worse") {
    std::string script = read_file(TEST_SCRIPTS "/hoarder.cs");
    script.insert(script.find("return state;"), "if (npc.Tick == 12) npc.Say(Damage.Survey(this));");
    CsharpStage stage("");
    stage.folder.write("scripts/both/hoarder.cs", script);
    stage.folder.write("scripts/both/damage.cs", read_file(TEST_SCRIPTS "/damage.cs"));
    stage.load(npc_xml("Ada", {4, 5}, "Adept", R"(<Script engine="csharp">both</Script>)"));
    stage.run(13);
    CHECK(stage.lines(EBT_EVENT_SAY) + stage.lines(EBT_EVENT_FAULT) ==
          "whole: restored; cut: refused; changed: refused, restored\n");
}
