#include "csharp/csharp_stage.hpp"
#include "support/rollback.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr const char* respawning = R"(<Spawn count="4"><Name>One</Name><Character>Adept</Character>
                                      <Script>test.cs</Script><Respawn seconds="0.1"/></Spawn>)";

} // namespace

TEST_CASE("all kinds of field go on from a snapshot as if there had been none") {
    CsharpStage stage("");
    stage.folder.write("scripts/test.cs", read_file(TEST_SCRIPTS "/hoarder.cs"));
    const std::string account = check_rollbacks(stage, respawning, {"test.cs", ""}, 1);
    check_contains(account, "shade");
    CHECK_FALSE(contains(account, "test.cs:"));
}

TEST_CASE("an NPC comes back from a fault with its own parameters, and from one as it is brought back") {
    CsharpStage stage(behaviour_that(R"(
        if (npc.Random(0) < 0.03) throw new Exception("in a think");
        npc.Log($"{thinks} {born} {leash++}");)",
                                     R"([Parameter] int leash = 9; double born;
        public override void Start(Npc npc)
        {
            born = npc.Random(1);
            if (born < 0.4) throw new Exception("at the start");
        })"));
    const std::string account = check_rollbacks(stage, respawning, {"test.cs", "leash"}, 2);
    check_contains(account, "at the start");
    check_contains(account, ": 3 0.");
}

TEST_CASE("a script with no fields goes on from a snapshot") {
    CsharpStage stage(R"(enum State { Even, Odd } class Test : Behaviour<State> {
        public override State Think(Npc npc, State state) { npc.Log($"{state}"); return state ^ State.Odd; } })");
    check_contains(check_rollbacks(stage, respawning, {"test.cs", ""}, 3), "Odd");
}

TEST_CASE("what cannot be saved cannot be in a snapshot, for the same reason") {
    CsharpStage stage(behaviour_that("then = () => ++thinks;", "Action? then;"));
    stage.play(1);
    CHECK_THROWS_WITH(std::ignore = stage.world.snapshot(),
                      doctest::Contains("the field then holds a value of the type Action"));
}

TEST_CASE("an NPC's parameters are freed when it leaves, with all that a save has worked out from them") {
    CsharpStage stage(
        behaviour_that(R"(npc.Log($"{GC.GetTotalMemory(true)}");)", "[Parameter] string? motto;"));
    stage.load(CsharpStage::actor("Ada", {4, 5}));
    const auto bytes_after = [&](uint32_t spawns) {
        for (uint32_t spawn = 0; spawn < spawns; ++spawn) {
            const std::string motto = "motto=" + std::string(10'000, 'x') + std::to_string(spawn);
            const char* listed = motto.c_str();
            const ebt_behaviour_options mind{
                .size = sizeof(mind), .name = "test.cs", .parameters = &listed, .parameter_count = 1};
            const ebt_npc npc = stage.world.add({.size = sizeof(ebt_npc_options), .behaviour = &mind});
            std::ignore = stage.world.save();
            stage.world.remove(npc);
        }
        stage.run(2);
        return std::stoll(stage.events(EBT_EVENT_LOG).back().text);
    };
    const int64_t early = bytes_after(10);
    CHECK(bytes_after(500) - early < 2'000'000); // each set takes 30,000 bytes
}
