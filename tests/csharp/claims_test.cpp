#include "csharp/csharp_stage.hpp"

using namespace ebertan::test;

TEST_CASE("a script claims a slot, goes there, and gives it up") {
    CsharpStage stage(behaviour_that(R"(
        if (thinks == 1) npc.Claim("bench");
        if (npc.Claimed is not { } held) return state;
        npc.GoTo(held.Cell);
        if (held.Arrived)
        {
            npc.Log($"{held.Object} {held.Tag} {held.Slot} {npc.Cell.X} {npc.World.FreeSlots("bench")}");
            npc.Release();
        })"));
    stage.load(npc_xml("Ada", {1, 1}, "Adept", "<Script>test.cs</Script>") +
               R"(<Object name="Bench" x="3" z="1" tags="bench" slots="1"/>)");
    stage.run(90);
    CHECK(stage.account() == "Bench bench 0 3 0\n");
    CHECK(stage.world.slot("Bench").holder == 0);
}
