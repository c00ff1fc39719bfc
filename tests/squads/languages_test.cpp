// One errand in each kind of behaviour: march to the place on the board, count heads, and queue to strike.
#include "squads/camp.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Errand : Camp {
    void check(const std::string& mind) {
        give_senses(R"(sight="6" notice="1")");
        load(R"(<Squad name="Red" tokens="1" tokenSeconds="0.5"/>)" + soldiers(3, {6, 10}, mind) +
             npc_xml("Ogre", {21, 13}, "Ogre"));
        world.write_squad_board("Red", "goal", place_value({20, 10}));
        run(500);
        CHECK(log == std::vector<std::string>());
        CHECK(npc("S0").cell.x == 20);
        CHECK(npc("S1").cell.z == 12);
        CHECK(npc("S2").cell.z == 8);
        CHECK(world.read_side_board(1, "heads").as.number == 3);
        for (const char* name : {"S0", "S1", "S2"}) {
            CHECK_FALSE(events(EBT_EVENT_CAST, name).empty());
        }
    }
};

} // namespace

TEST_CASE_FIXTURE(Errand, "a machine uses its squad") {
    folder.write("machines/Errand.xml", R"xml(<Machine start="March">
      <State name="March" do="MarchTo(ff_BoardPlace('squad', 'goal'))">
        <Enter><Call>ff_SetFormation('line', 2)</Call></Enter>
        <Transition to="Fight" when="state.succeeded"/>
      </State>
      <State name="Fight">
        <Enter><Call>ff_AddBoardNumber('side', 'heads', 1)</Call></Enter>
        <Execute><Call>ff_Shoot</Call></Execute>
      </State>
    </Machine>)xml");
    check("<FSM>Errand</FSM>");
}

TEST_CASE_FIXTURE(Errand, "a tree uses its squad") {
    folder.write("trees/Errand.xml", R"xml(<root BTCPP_format="4"><BehaviorTree ID="Errand"><Sequence>
      <ff_SetFormation formation="line" spacing="2"/>
      <Script code="goal := ff_BoardPlace('squad', 'goal')"/>
      <MarchTo place="{goal}"/>
      <ff_AddBoardNumber board="side" key="heads" amount="1"/>
      <KeepRunningUntilFailure><ForceSuccess><Sequence>
        <TakeToken/><Cast action="Jab"/><ff_ReleaseToken/>
      </Sequence></ForceSuccess></KeepRunningUntilFailure>
    </Sequence></BehaviorTree></root>)xml");
    check("<Tree>Errand</Tree>");
}

TEST_CASE_FIXTURE(Errand, "a misspelt board or formation is an error at load") {
    folder.write("machines/Errand.xml", R"xml(<Machine start="A"><State name="A"><Enter>
      <Call>ff_SetFormation('wegde', 2)</Call>
      <Call>ff_EraseFromBoard('sqaud', 'goal')</Call>
    </Enter></State></Machine>)xml");
    const std::string message = refusal(soldier("Ann", {1, 1}, "", "<FSM>Errand</FSM>"));
    for (const char* part : {"Errand.xml:2", R"("wedge")", "Errand.xml:3", R"("squad")"}) {
        CHECK(contains(message, part));
    }
}

TEST_CASE_FIXTURE(Errand, "the manual's example runs") {
    const std::string page = read_file(MANUAL);
    const auto block = [&](size_t from) {
        return page.substr(from + 6, page.find("```", from + 6) - from - 6);
    };
    const size_t first = page.find("```xml");
    folder.write("machines/Rounds.xml", block(page.find("```xml", first + 1)));
    load(block(first) + npc_xml("Ogre", {34, 12}, "Ogre"));
    run(1200);
    CHECK(log == std::vector<std::string>());
    for (const char* name : {"Guard1", "Guard2", "Guard3", "Guard4", "Guard5"}) {
        CHECK_FALSE(events(EBT_EVENT_CAST, name).empty());
    }
}

#ifdef HAS_LUA
TEST_CASE_FIXTURE(Errand, "a Lua script uses its squad") {
    folder.write("scripts/errand.lua", R"(
      function think(_, senses)
        ff_SetFormation("line", 2)
        ff_MarchTo(ff_BoardPlace("squad", "goal"))
        if senses.tick == 100 and ff_Suspicion() == 0 then ff_AddBoardNumber("side", "heads", 1) end
        if ff_IsFormed() and ff_CanSeeEnemy() then
          ff_AskToken()
          if ff_HasToken() then ff_Shoot() end
        end
      end)");
    check("<Script>errand.lua</Script>");
}
#endif

#ifdef HAS_CSHARP
TEST_CASE_FIXTURE(Errand, "a C# script uses its squad") {
    folder.write("scripts/errand.cs", R"(
      using Ebertan;
      class Errand : Behaviour<Errand.State>
      {
          public enum State { March }
          public override State Think(Npc npc, State state)
          {
              npc.Call("ff_SetFormation", "line", 2);
              npc.Call("ff_MarchTo", npc.Ask<Point>("ff_BoardPlace", "squad", "goal"));
              if (npc.Tick == 100) npc.Call("ff_AddBoardNumber", "side", "heads", 1);
              if (npc.Ask<bool>("ff_IsFormed")) npc.Call("ff_Shoot");
              return state;
          }
      })");
    check("<Script>errand.cs</Script>");
}
#endif
