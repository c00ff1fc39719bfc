// Scripts that are no behaviours: a story's task script, and a mover's hooks.
#include "csharp/csharp_stage.hpp"

using namespace ebertan::test;

namespace {

// Ada runs `body`, from a script of her own.
std::string ada_who(Stage& stage, const std::string& body, const std::string& more = "") {
    stage.folder.write("scripts/ada.cs", "using Ebertan; " + behaviour_that(body));
    return npc_xml("Ada", {4, 5}, "Adept", "<Script>ada.cs</Script>" + more);
}

std::string task_script_that(const std::string& body) {
    return "class Tasks : TaskScript { public override void Enter(StoryTurn turn, Director director) {\n" +
           body + "\n} }";
}

void load_story(Stage& stage) {
    stage.load(R"(<Object name="northShrine" x="8" z="5"/><Object name="southShrine" x="8" z="9"/>
                  <Story heroes="Ada">story.xml</Story><TaskScript>test.cs</TaskScript>)" +
               ada_who(stage, "npc.FollowTask(Pace.Run); foreach (var s in npc.Stimuli) npc.Log(s.Kind);"
                              "foreach (var m in npc.Messages) npc.Log(m.Kind);") +
               npc_xml("Warden", {50, 50}, "Novice"));
}

std::string walker_with_hooks(Stage& stage) {
    return R"(<Mover name="M"><Script>test.cs</Script></Mover>)" +
           ada_who(stage, "npc.GoTo(new(12, 5));", "<Mover>M</Mover>");
}

} // namespace

TEST_CASE("a task script gives and clears statuses, and a behaviour reads them") {
    CsharpStage stage(task_script_that(R"(
        NpcId hero = turn.Hero!.Value;
        director.GiveStatus(hero, "cursed");
        director.ClearStatus(hero);
        director.GiveStatus(hero, "cursed", 0.01f, director.World.FindNpc("Warden"));)"));
    stage.load(
        R"(<Object name="northShrine" x="8" z="5"/><Object name="southShrine" x="8" z="9"/><Status name="cursed"/>
                  <Story heroes="Ada">story.xml</Story><TaskScript>test.cs</TaskScript>)" +
        ada_who(
            stage,
            R"(if (npc.AffectedBy is { } giver && npc.Ask<bool>("ff_HasStatus", "cursed")) npc.Say(npc.World.NameOf(giver)!);)") +
        npc_xml("Warden", {50, 50}, "Novice"));
    stage.run(5);
    CHECK(stage.events(EBT_EVENT_STATUS).size() == 4);
    CHECK(stage.events(EBT_EVENT_SAY).at(0).text == "Warden");
}

TEST_CASE("a task script turns each state of the story into tasks") {
    CsharpStage stage(task_script_that(R"(
        NpcId hero = turn.Hero!.Value;
        director.Say(hero, $"{turn.Previous}>{turn.State}: {string.Join(' ', turn.Goals.Select(goal => goal.Object))}");
        if (turn.Goals[0] is { Event: "kill", Npc: { } victim })
        {
            director.Say(hero, $"{director.World.StoryState(hero)} {director.Inspect(victim)?.Cell.X}");
            director.SetVariable(victim, "mana", director.Variable(victim, "mana") / 3);
            director.CancelTasks(hero);
            director.Send(new("onward") { To = hero });
            director.Stimulate(new("thunder", director.World.FindObject("southShrine"), 9));
            return;
        }
        director.GiveTask(hero, new() { Places = [.. turn.Goals.Select(goal => new Place(goal.Cell))] }, Give.Instead);)"));
    load_story(stage);
    REQUIRE(stage.run_until([&] { return stage.events(EBT_EVENT_STORY).size() == 2; }, 300));
    stage.run(3);
    CHECK(stage.lines(EBT_EVENT_SAY) == ">Shrines: northShrine southShrine\nShrines>Pass: Warden\nPass 50\n");
    CHECK(stage.account() == "thunder\nonward\n");
    CHECK(stage.variable("Warden", "mana") == doctest::Approx(100).epsilon(0.02));
}

TEST_CASE("a task script can raise the story's events") {
    CsharpStage stage(task_script_that(
        R"(if (turn.Previous is null) foreach (Goal goal in turn.Goals) director.Raise(goal.Object, goal.Event, turn.Hero);)"));
    load_story(stage);
    stage.run(3);
    CHECK(stage.events(EBT_EVENT_STORY).back().name == "Pass");
}

TEST_CASE("an exception in a task script is a fault with its file and line") {
    CsharpStage stage(task_script_that(R"(director.SetVariable(turn.Hero!.Value, "manna", 1);)"));
    load_story(stage);
    stage.run(2);
    check_contains(stage.lines(EBT_EVENT_FAULT),
                   R"(test.cs:2: unknown variable "manna"; did you mean "mana"?)");
}

TEST_CASE("a mover's hooks price the ground and change each step") {
    CsharpStage stage(R"(class Hooks : MoverHooks {
        public override float Cost(Ground ground) =>
            ground.Cell is { X: 8, Z: not 9 } ? float.PositiveInfinity : ground.Cost;
        public override void Travel(ref Step step) { if (step.To.X > 8) step.Speed = 0.01f; } })");
    stage.load(walker_with_hooks(stage));
    REQUIRE(stage.run_until([&] { return stage.npc("Ada").cell.x == 8; }, 400));
    CHECK(stage.npc("Ada").cell.z == 9);
    stage.run(300);
    CHECK(stage.npc("Ada").cell.x <= 9);
}

TEST_CASE("an exception in a hook fails the load, or faults the NPC that steps") {
    CsharpStage pricing("class Hooks : MoverHooks {\n"
                        "public override float Cost(Ground ground) => 1 / ground.Cell.X; }");
    check_contains(pricing.refusal(walker_with_hooks(pricing)), "test.cs:2: DivideByZeroException");

    CsharpStage stepping("class Hooks : MoverHooks {\n"
                         "public override void Travel(ref Step step) => throw new Exception(\"no\"); }");
    stepping.load(walker_with_hooks(stepping));
    stepping.run(30);
    check_contains(stepping.account("Ada"), "test.cs:2: Exception: no");
}
