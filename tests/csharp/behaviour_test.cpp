#include "bindings/services.hpp"
#include "csharp/csharp_stage.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

uint64_t hash_of_patrol(const char* behaviour) {
    const ebt_swap swap{sizeof(ebt_swap), "PatrolFSM", behaviour};
    auto options = defaults<ebt_load_options>();
    options.swaps = &swap;
    options.swap_count = 1;
    options.swap_stride = sizeof(swap);
    options.npc_count = 300;
    World world;
    world.load("patrol", options);
    for (int tick = 0; tick < 200; ++tick) {
        world.tick();
    }
    return world.hash();
}

} // namespace

TEST_CASE("both patrol scripts give the hash of the native machine") {
    const uint64_t native = hash_of_patrol("PatrolFSM");
    CHECK(hash_of_patrol("csharp:patrol.cs") == native);
    CHECK(hash_of_patrol("csharp:patrol_calling.cs") == native);
}

TEST_CASE("each NPC has fields of its own, which start afresh when it respawns") {
    CsharpStage stage(behaviour_that(R"(
        if (thinks == 3) npc.Log($"{npc.World.NameOf(npc.Self)} {home.X} {last.X} {tally[0]++} {lives--}");
        last = thinks < 3 ? last : npc.Cell;)",
                                     R"(Cell home, last; readonly int[] tally = [7]; [Parameter] int lives = 2;
                                        public override void Start(Npc npc) => home = npc.Cell;)"));
    stage.play(5, CsharpStage::actor("Bo", {9, 5}, R"(<Respawn seconds="0.1"/>)"));
    stage.world.set_variable(stage.world.find("Bo"), "hp", 0);
    stage.run(20);
    CHECK(stage.account() == "Ada 4 0 7 2\nBo 9 0 7 2\nBo 9 0 7 2\n");
}

TEST_CASE("states are an enum's names, and an attribute gives one an animation") {
    CsharpStage stage(R"(enum Mood { Calm, [Animation("stamp")] Cross, Spent }
        class Test : Behaviour<Mood> { public override Mood Think(Npc npc, Mood mood) => mood + 1; })");
    stage.play(1, npc_xml("Bo", {9, 5}, "Adept", R"(<Script start="Cross">test.cs</Script>)"));
    CHECK(stage.state("Ada") == "Cross");
    CHECK(stage.state("Bo") == "Spent");
    std::string animations;
    for (const ebt_event& event : stage.world.events()) {
        animations +=
            event.type == EBT_EVENT_STATE && event.npc == stage.world.find("Ada") ? event.animation : "";
    }
    CHECK(animations == "stamp");
}

TEST_CASE("XML sets the fields that are parameters, and the rest keep their initial values") {
    CsharpStage stage(behaviour_that(
        R"(var leader = Leader is { } id ? npc.World.NameOf(id) : "none";
           npc.Log($"{MaxRange} {count} {brave} {cry} {post?.Z} {leader} {string.Join(',', round.Select(c => c.X))}");
           Array.Clear(round);)",
        R"([Parameter(Min = 1)] public float MaxRange = 2.5f;
           [Parameter] int count = 3; [Parameter] bool brave; [Parameter] string cry = "Ho";
           [Parameter] Cell? post; [Parameter] NpcId? Leader; [Parameter] Cell[] round = [];)"));
    const std::string given = R"(<Parameters maxRange="7" count="4" brave="true" cry="Żal" post="1 2"
                                             leader="Ada" round="3 4; 5 6"/>)";
    stage.play(1, CsharpStage::actor("Bo", {9, 5}, given) + CsharpStage::actor("Cy", {12, 5}, given));
    CHECK(stage.account() == "2.5 3 False Ho  none \n7 4 True Żal 2 Ada 3,5\n7 4 True Żal 2 Ada 3,5\n");
    CHECK(stage.log.empty());

    check_contains(stage.refusal(CsharpStage::actor("Ada", {4, 5}, R"(<Parameters maxRange="0"/>)")),
                   "maxRange");
    check_contains(stage.refusal(CsharpStage::actor("Ada", {4, 5}, R"(<Parameters count="1.5"/>)")),
                   R"(the parameter "count" must be a whole number, not 1.5)");
}

TEST_CASE("a parameter follows a name to its new bearer, and the other fields stay") {
    CsharpStage stage(behaviour_that(
        R"(npc.Log($"{thinks} {npc.Inspect(ward)?.Cell.X} {npc.Inspect(wards[1])?.Cell.X} {lives--}");)",
        "[Parameter] NpcId ward; [Parameter] NpcId[] wards = []; [Parameter] int lives = 9;"));
    stage.load(CsharpStage::actor("Ada", {4, 5}, R"(<Parameters ward="Bo" wards="Ada; Bo"/>)") +
               npc_xml("Bo", {9, 5}, "Adept"));
    stage.run(1);
    stage.world.remove(stage.world.find("Bo"));
    stage.world.add({.size = sizeof(ebt_npc_options), .cell = {20, 5}, .name = "Bo"});
    stage.run(1);
    CHECK(stage.account() == "1 9 9 9\n2 20 20 8\n");
}

TEST_CASE("a script counts more enemies than it lists") {
    CsharpStage stage(behaviour_that(
        R"(npc.Log($"{npc.EnemyCount} {npc.AttackerCount} {npc.Seen().Length} {npc.CountSeen()}");)"));
    stage.play(
        1,
        R"(<Spawn count="20"><Name>Foe</Name><Character>Novice</Character><Area x="5" z="5" width="6" depth="6"/></Spawn>)");
    CHECK(stage.account() == "20 0 8 20\n");
}

TEST_CASE("a script senses itself, others, the ground and its actions") {
    CsharpStage stage(behaviour_that(R"(
        var enemies = npc.Seen(Relation.Enemy);
        var allies = npc.Seen(Relation.Ally, out bool more);
        npc.Log($"{npc.Hp} {npc.Variable("mana")} {npc.Maximum("energy")} {npc.Side} {npc.EnemyDistance}");
        npc.Log($"{enemies.Length} {enemies[0].Cell.X} {enemies[0].Type} {allies[0].Cell.Z} {more}");
        npc.Log($"{npc.Inspect(npc.World.FindNpc("Foe")!.Value)?.MaxHp} {npc.VariableOf(enemies[0].Npc, "hp")}");
        npc.Log($"{npc.GetGround(npc.Cell)?.Cost} {npc.GetGround(new(-1, 0)) is null} {npc.CanSee(new(5, 5))}");
        npc.Log($"{npc.CanStep(npc.Cell, new(5, 5))} {npc.CanStand(new(99, 5))} {npc.NearestReachable(new(9, 9)).X}");
        var fireball = npc.GetFighter(npc.Self)!.Actions.Single(action => action.Name == "Fireball");
        npc.Log($"{fireball.Seconds} {fireball.Effects.Single(effect => effect.Kind == EffectKind.OnTarget)}");
        npc.Log($"{npc.CheckCast("Fireball")} {npc.ChooseAction()} {npc.ChooseAction("FireDrop", "Heal")}");)"));
    stage.play(1, npc_xml("Foe", {7, 5}, "Novice") + npc_xml("Friend", {4, 9}, "Adept"));
    CHECK(stage.account() == "2400 600 100 1 3\n"
                             "1 7 Enemy 9 False\n"
                             "1100 1100\n"
                             "1 True True\n"
                             "True False 9\n"
                             "1.8 Effect { Kind = OnTarget, Variable = hp, Amount = -395 }\n"
                             "Ok Fireball FireDrop\n");
}

TEST_CASE("a script walks, turns, speaks and fights") {
    CsharpStage stage(behaviour_that(R"(
        if (thinks == 1) { npc.GoTo(new(8, 5), Pace.Run); npc.Face(180); npc.Say("Zażółć"); }
        if (npc.Movement == Movement.Arrived && npc.Heading == 180) state = State.Busy;
        if (state == State.Busy) { npc.DamageScale = 10; npc.CastBest("Fireball"); }
        if (npc.Noticed(Happened.Kill)) npc.Log($"won at {npc.Cell.X}");)"));
    stage.play(400, npc_xml("Foe", {12, 5}, "Novice"));
    CHECK(stage.lines(EBT_EVENT_SAY) == "Zażółć\n");
    CHECK(stage.account() == "won at 8\n");
    CHECK(stage.events(EBT_EVENT_HIT, "Foe").size() == 1);
}

TEST_CASE("a script gives a reason") {
    CsharpStage stage(behaviour_that(R"(if (thinks == 2) npc.Because($"thought {thinks} times");)"));
    stage.play(3);
    const ebt_cause* cause = stage.world.activity(stage.world.npcs().front().npc).cause;
    REQUIRE(cause != nullptr);
    CHECK(std::string(cause->text) == "thought 2 times");
}

TEST_CASE("messages and stimuli reach those whom they are for, with all that they carry") {
    CsharpStage stage(behaviour_that(R"(
        if (thinks == 1 && npc.Cell.X == 4)
        {
            npc.Send(new("one") { To = npc.World.FindNpc("Bo"), About = npc.Self, Text = "t", Cell = new(1, 2), Value = 3 });
            npc.Send(new("side") { Side = 7 });
            npc.Send(new("near") { Radius = 8, Delay = 0.2f });
            npc.Stimulate(new("noise", new(30, 5), Radius: 3, Value: 2));
        }
        foreach (Message m in npc.Messages) npc.Log($"{m.Kind} {m.From == m.About} {m.Text} {m.Cell.Z} {m.Value}");
        foreach (Stimulus s in npc.Stimuli) npc.Log($"{s.Kind} {npc.World.NameOf(s.Source!.Value)} {s.Value}");)"));
    stage.play(20, CsharpStage::actor("Bo", {9, 5}) + CsharpStage::actor("Cy", {30, 6}, "<Side>7</Side>"));
    CHECK(stage.account("Ada").empty());
    CHECK(stage.account("Bo") == "one True t 2 3\nnear False  0 0\n");
    CHECK(stage.account("Cy") == "side False  0 0\nnoise Ada 2\n");
}

TEST_CASE("a script reads its task, pushes a sub-goal and finishes it") {
    CsharpStage stage(behaviour_that(R"(
        if (npc.Noticed(Happened.NewTask)) npc.Log($"{npc.GetTask()!.Kind} {npc.GetTask()!.Places[0].Heading}");
        if (thinks == 2) npc.PushTask(new() { Kind = "peek", Places = [new(new(40, 40), Heading: 90)] });
        if (thinks == 5) { npc.Log($"{npc.TaskPlace.X}"); npc.FinishTask(); }
        if (thinks > 5) npc.FollowTask();)"));
    stage.load(CsharpStage::actor("Ada", {4, 5}, R"(<Task kind="errand"><Place x="7" z="5"/></Task>)"));
    stage.run(150);
    check_contains(stage.account(), "errand \npeek 90\n40\n");
    CHECK(stage.npc("Ada").cell.x == 7);
}

TEST_CASE("a steady think allocates nothing") {
    CsharpStage stage(behaviour_that(R"(
        long before = GC.GetAllocatedBytesForCurrentThread();
        foreach (Sighting other in npc.Seen()) npc.Approach(other.Npc, npc.Variable("mana") / 100);
        npc.CastBest("Fireball", "Heal");
        npc.Call("ff_Cast", "Heal");
        npc.Say(npc.Casting ?? npc.GetGround(npc.Cell)!.Value.Kind);
        _ = (npc.Ask<double>("ff_GetVariable", "mana"), npc.Random(0), npc.Messages.Length, npc.Inspect(npc.Self));
        if (thinks > 3) allocated += GC.GetAllocatedBytesForCurrentThread() - before;
        if (thinks == 30) npc.Log($"{allocated}");)",
                                     "long allocated;"));
    stage.play(30, npc_xml("Foe", {7, 5}, "Novice"));
    CHECK(stage.account() == "0\n");
}

TEST_CASE("the cost table counts what each NPC's object holds") {
    CsharpStage stage(behaviour_that("", "public byte[] notes = new byte[1000];"));
    stage.play(1, CsharpStage::actor("Bo", {9, 5}));
    const uint64_t bytes = stage.world.costs().at(0).bytes;
    CHECK(bytes > 2000);
    CHECK(bytes < 2200);
}

TEST_CASE("a script can be a folder of files") {
    Stage stage;
    stage.folder.write("scripts/pack/a.cs", "using Ebertan; " + behaviour_that("npc.Log(Words.Howl);"));
    stage.folder.write("scripts/pack/b.cs", R"(static class Words { public const string Howl = "Awoo"; })");
    stage.folder.write("scripts/pack/notes.txt", "not C#");
    stage.load(npc_xml("Ada", {4, 5}, "Adept", R"(<Script engine="csharp">pack</Script>)"));
    stage.run(1);
    CHECK(stage.events(EBT_EVENT_LOG).at(0).text == "Awoo");
}

TEST_CASE("a script has each function that the table promises") {
    std::string names;
    for (const bindings::Service& service : bindings::host_services) {
        names += service.lua.empty() ? "" : std::string("nameof(npc.") + service.csharp + "), ";
    }
    for (const bindings::Service& service : bindings::director_services) {
        names += std::string("nameof(Director.") + service.csharp + "), ";
    }
    CsharpStage stage(behaviour_that("string[] names = [" + names + "]; npc.Log(names[0]);"));
    stage.play(1);
    CHECK(stage.account() == "Seen\n");
}
