#include "csharp/csharp_stage.hpp"

using namespace ebertan::test;

namespace {

std::string refusal_of(const std::string& source) {
    return CsharpStage(source).refusal(CsharpStage::actor("Ada", {4, 5}));
}

std::string fault_of(const std::string& body, const std::string& members = "") {
    CsharpStage stage(behaviour_that(body, members));
    stage.play(3);
    return stage.lines(EBT_EVENT_FAULT);
}

} // namespace

TEST_CASE("every compile error is reported with its file and line, and the nearest valid name") {
    const std::string refusal = refusal_of(behaviour_that("state = State.Bussy;\n"
                                                          "npc.Fleee();\n"
                                                          "npc.GoTo(\"home\");\n"
                                                          "stale = State.Idle;"));
    check_contains(refusal, "test.cs:2: CS0117: 'State' does not contain a definition for 'Bussy'; "
                            "did you mean \"Busy\"?");
    check_contains(refusal, "test.cs:3: CS1061");
    check_contains(refusal, "did you mean \"Flee\"?");
    check_contains(refusal, "test.cs:4: CS1503");
    check_contains(refusal, "did you mean \"state\"?");
    check_contains(refusal_of(behaviour_that("\nint x = ;")), "test.cs:3: CS1525");
}

TEST_CASE("an Npc cannot be kept beyond its think") {
    check_contains(refusal_of(behaviour_that("", "Npc kept;")), "test.cs:4: CS8345");
}

TEST_CASE("a warning names its line, and lets the script load") {
    CsharpStage stage(behaviour_that("npc.Log($\"{npc.Casting.Length}\");", "public static int shared;"));
    stage.load(CsharpStage::actor("Ada", {4, 5}));
    REQUIRE(stage.log.size() == 2);
    check_contains(stage.log[0], "test.cs:2: CS8602");
    check_contains(stage.log[1], "test.cs:4: NPCs on many threads share a static field");
}

TEST_CASE("each call whose result depends on the processor is named, with its line") {
    const std::vector<std::pair<std::string, std::string>> calls{
        {"Math.Sin(thinks)", "Math.Sin"},
        {"Pow(2, thinks)", "MathF.Pow"},
        {"new[] { 1.0 }.Select(double.Exp)", "Double.Exp"},
        {"float.Lerp(0, 1, thinks)", "Single.Lerp"},
        {"float.MultiplyAddEstimate(1, 2, thinks)", "Single.MultiplyAddEstimate"},
        {"Math.ReciprocalEstimate(thinks)", "Math.ReciprocalEstimate"},
        {"Vector2.Lerp(default, Vector2.One, thinks)", "Vector2.Lerp"},
        {"Vector3.Transform(default, Matrix4x4.Identity)", "Vector3.Transform"},
        {"Quaternion.Identity * Quaternion.Zero", "Quaternion.Multiply"},
        {"Vector<float>.Count", "Vector.Count"},
        {"System.Runtime.Intrinsics.X86.Fma.IsSupported", "Fma.IsSupported"}};
    std::string body;
    for (const auto& [call, name] : calls) {
        body += "_ = " + call + ";\n";
    }
    CsharpStage stage("using System.Numerics; using static System.MathF; " + behaviour_that(body));
    stage.load(CsharpStage::actor("Ada", {4, 5}));
    REQUIRE(stage.log.size() == calls.size());
    for (size_t index = 0; index < calls.size(); ++index) {
        check_contains(stage.log[index], "test.cs:" + std::to_string(index + 2) + ": EBT0001: the result of " +
                                             calls[index].second + " depends on the processor");
    }
}

TEST_CASE("exact arithmetic, a script's own names and a silenced call get no warning") {
    CsharpStage stage("using System.Numerics; " + behaviour_that(R"(
        npc.Log($"{Math.Sqrt(2)} {Math.FusedMultiplyAdd(1, 2, 3)} {int.Log2(8)} {BitOperations.Log2(8)} {Lerp(1)}");
        _ = (Vector2.One * Vector2.One).Length() + (Quaternion.Identity * 2).W + new[] { 1 }.Count();
        #pragma warning disable EBT0001
        _ = Math.Sin(thinks);)",
                                                                 "static float Lerp(float t) => t;"));
    stage.load(CsharpStage::actor("Ada", {4, 5}));
    CHECK(stage.log.empty());
}

TEST_CASE("a bad declaration fails the load at its line") {
    const std::string think = "public override S Think(Npc npc, S state) => state;";
    check_contains(refusal_of(""), "test.cs: no class in it derives from Behaviour<State>");
    check_contains(refusal_of("\nenum S { A = 1 } class T : Behaviour<S> {" + think + "}"),
                   "test.cs:2: S must be a plain enum");
    check_contains(refusal_of("\nenum S : byte { A } class T : Behaviour<S> {" + think + "}"),
                   "test.cs:2: S must be a plain enum");
    check_contains(refusal_of("\nenum S { } class T : Behaviour<S> {" + think + "}"),
                   "test.cs:2: S needs at least one state");
    check_contains(refusal_of(behaviour_that("", "public Test(int number) {}")),
                   "test.cs:1: Test needs a constructor without arguments");
    check_contains(refusal_of(behaviour_that("") + "\nclass Second : Test {}"),
                   "test.cs:6: a script has one behaviour, and this one has Test already");

    const std::string parameters = refusal_of(
        behaviour_that("", "[Parameter] public decimal Gold;\n[Parameter] public const int Most = 1;\n"
                           "[Parameter] public int Range;\n[Parameter] public int range;"));
    check_contains(parameters, "test.cs:4: the parameter Gold must be a float");
    check_contains(parameters, "test.cs:5: each NPC has its own value of the parameter Most");
    check_contains(parameters, "test.cs:7: there is a parameter \"range\" already");
}

TEST_CASE("an initialiser that throws fails the load at its line") {
    check_contains(refusal_of(behaviour_that("", R"(public static readonly int Most = int.Parse("x");)")),
                   "test.cs:4: FormatException");
    check_contains(refusal_of(behaviour_that("", R"(public int most = int.Parse("x");)")),
                   "test.cs:4: FormatException");
}

TEST_CASE("an exception faults that NPC alone, once, with its file and line") {
    CsharpStage stage(behaviour_that("if (npc.Cell.X == 6 && thinks == 2)\n"
                                     "    throw new InvalidOperationException(\"no\");\n"
                                     "npc.Log(\"fine\");"));
    stage.play(4, CsharpStage::actor("Bo", {6, 5}) + CsharpStage::actor("Cy", {8, 5}));
    CHECK(stage.account("Bo") == "fine\ntest.cs:3: InvalidOperationException: no\n");
    CHECK(stage.account("Ada") == "fine\nfine\nfine\nfine\n");
    CHECK(stage.account("Cy") == stage.account("Ada"));
}

TEST_CASE("after an exception the others think once, whatever their states") {
    CsharpStage stage(behaviour_that("if (npc.Cell.X == 8 && thinks == 2) throw new Exception(\"no\");\n"
                                     "npc.Log($\"{state}\");\n"
                                     "state = npc.Cell.X % 4 == 0 ? State.Busy : State.Idle;"));
    stage.play(2, CsharpStage::actor("Bo", {6, 5}) + CsharpStage::actor("Cy", {8, 5}) +
                      CsharpStage::actor("Di", {10, 5}) + CsharpStage::actor("Ed", {12, 5}));
    CHECK(stage.account("Cy") == "Idle\ntest.cs:2: Exception: no\n");
    CHECK(stage.account("Ada") + stage.account("Ed") == "Idle\nBusy\nIdle\nBusy\n");
    CHECK(stage.account("Bo") + stage.account("Di") == "Idle\nIdle\nIdle\nIdle\n");
}

TEST_CASE("an exception in Start faults that NPC alone") {
    CsharpStage stage(behaviour_that(
        "npc.Log(\"fine\");", "public override void Start(Npc npc) => npc.Log($\"{8 / (npc.Cell.X - 4)}\");"));
    stage.play(1, CsharpStage::actor("Bo", {6, 5}));
    check_contains(stage.account("Ada"), "test.cs:4: DivideByZeroException");
    CHECK(stage.account("Bo") == "4\nfine\n");
}

TEST_CASE("a fault gives the line of a null reference or a bad index, and the calls that led there") {
    check_contains(fault_of("npc.Stand();\nthinks += npc.Casting!.Length;\nnpc.Flee();"),
                   "test.cs:3: NullReferenceException");
    check_contains(fault_of("npc.Stand();\nnpc.AimAt(npc.Seen()[0].Npc);\nnpc.Flee();"),
                   "test.cs:3: IndexOutOfRangeException");
    CHECK(fault_of("Relay(npc);", "static void Relay(Npc npc) { Shoot(npc); }\n"
                                  "static void Shoot(Npc npc) {\n npc.Cast(\"Z\"); }") ==
          "test.cs:6: unknown action \"Z\"\n"
          "  at test.cs:6, in Shoot\n  at test.cs:4, in Relay\n  at test.cs:2, in Think\n");
}

TEST_CASE("a fault has its exact line in every kind of statement and method") {
    // The bad index is on line 3. Only marked lines are that exact, so the marks have not broken the script.
    for (const char* body : {
             "if (thinks < 0) npc.Stand(); else if (thinks < -1) { npc.Flee(); } else\nnone[0]++;",
             "switch (state) { case State.Busy: break; default: npc.Stand();\nnone[0]++; break; }",
             "int i = 0;\nwhile (i == 0 || none[i] > 0)\n{\n++i;\n}",
             "foreach (var (a, b) in new[] { (1, 2) }) for (;;) do\nnone[a] = b; while (true);",
             "try { npc.Cast(\"Z\"); } catch (ArgumentException) { npc.Stand(); } finally {\nnone[0]++; }",
             "again: using var text = new System.IO.StringWriter(); lock (none) checked {\nnone[0]++; }",
             "Func<int, int> twice = n => { return 2 * n; };\nnone[twice(1)]++;",
             "Span<int> room = stackalloc int[2];\nnone[room.Length]++;",
             "Local(); void Local() { npc1(); int npc1() => 1;\nnone[0]++; }",
             "_ = Count().Sum() + Last() + Size; Set(out _);\nnone[0]++;",
         }) {
        CAPTURE(body);
        check_contains(fault_of(body, R"(int[] none = []; int Size => none.Length;
            System.Collections.Generic.IEnumerable<int> Count() { yield return 1; }
            ref int Last() => ref thinks;  void Set(out int n) => n = 1;  public int Never() => throw null!;
            public async System.Threading.Tasks.Task Later() => await System.Threading.Tasks.Task.Yield();
            public Test() => thinks = 0;  public void Empty() {})"),
                       "test.cs:3: IndexOutOfRangeException");
    }
}

TEST_CASE("a script that uses the names of the line marks still runs") {
    CsharpStage stage(behaviour_that("int __line = 7; npc.Log($\"{__line}\");"));
    stage.play(1);
    CHECK(stage.account() == "7\n");
}

TEST_CASE("an unknown action, variable or object names the nearest") {
    CHECK(fault_of("npc.Stand();\nnpc.Cast(\"Firebal\");\nnpc.Flee();") ==
          "test.cs:3: unknown action \"Firebal\"; did you mean \"Fireball\"?\n");
    CHECK(fault_of("npc.Variable(\"manna\");") ==
          "test.cs:2: unknown variable \"manna\"; did you mean \"mana\"?\n");
    CsharpStage stage(behaviour_that("npc.GoTo(npc.World.FindObject(\"shrien\"));"));
    stage.play(1, R"(<Object name="shrine" x="3" z="4"/>)");
    CHECK(stage.account() == "test.cs:2: unknown object \"shrien\"; did you mean \"shrine\"?\n");
}

TEST_CASE("names that are made as the script runs are told apart") {
    CsharpStage stage(behaviour_that(R"(
        foreach (string start in new[] { "ma", "ener", "ma" })
            npc.Log($"{npc.Variable(start + (start.Length == 2 ? "na" : "gy"))}");
        npc.Variable("xana"); // has the same place in the cache as "mana")"));
    stage.play(1);
    check_contains(stage.account(), "600\n100\n600\ntest.cs:5: unknown variable \"xana\"");
}

TEST_CASE("a request that the host refuses is an error on its line") {
    check_contains(fault_of("npc.PushTask(new());"), "test.cs:2: ");
    check_contains(fault_of("npc.Send(new(\"x\") { Delay = float.NaN });"), "test.cs:2: ");
}

TEST_CASE("a number that is no state is refused, and is no fault") {
    CsharpStage stage(behaviour_that("state = (State)7;"));
    stage.play(2);
    CHECK(stage.events(EBT_EVENT_REFUSED).size() == 1);
    CHECK(stage.account().empty());
    CHECK(stage.state("Ada") == "Idle");
}
