// Every kind of behaviour can ask for a place.
#include "places/yard.hpp"

namespace ebertan::test {
namespace {

struct Hiders : Yard {
    // Returns what it says, once it has hidden from 12,15.
    std::string play(const std::string& mind) {
        load(walled_yard_xml() + npc_xml("Ada", {23, 24}, "Adept", mind));
        run(120);
        for (const Happening& fault : events(EBT_EVENT_FAULT)) {
            FAIL(fault.text);
        }
        CHECK_FALSE(has_line(npc("Ada").cell, {12, 15}));
        CHECK(text_of(npc("Ada").cell) == text_of(answer_to("Ada").cell));
        return events(EBT_EVENT_SAY).empty() ? "" : events(EBT_EVENT_SAY).front().text;
    }
};

} // namespace

TEST_CASE_FIXTURE(Hiders, "a machine asks, and goes there") {
    folder.write("machines/Hider.xml", R"x(<Machine>
        <State name="Ask">
          <Enter><Call>ff_AskForPlace('cover', place(12, 15))</Call></Enter>
          <Transition to="Go" when="not ff_AwaitsPlace and ff_HasPlace"/>
        </State>
        <State name="Go" do="RunTo(ff_FoundPlace)">
          <Transition to="Safe" when="not ff_LineOfSight(senses.cell, place(12, 15)) and state.succeeded and
                                      ff_ObstacleHeight(place(20, 15)) = 3 and ff_PathCost(senses.cell, place(20, 15)) = 1e9"/>
        </State>
        <State name="Safe"><Enter><Call>ff_Say('Safe')</Call></Enter></State></Machine>)x");
    CHECK(play("<FSM>Hider</FSM>") == "Safe");
}

TEST_CASE_FIXTURE(Hiders, "a tree's action fails where there is no such place, and else goes there") {
    write_query("Sky", R"(<Grid radius="3"/><Height min="5"/>)");
    folder.write("trees/Hider.xml", R"(<root BTCPP_format="4"><BehaviorTree ID="Hider"><Sequence>
        <Inverter><FindPlace query="Sky" subject="12 15"/></Inverter>
        <Inverter><RunToBest query="Sky" subject="12 15"/></Inverter>
        <FindPlace query="Cover" subject="12 15"/>
        <WalkToBest query="Cover" subject="12 15"/>
        <ff_Say text="Safe"/><Wait seconds="60"/></Sequence></BehaviorTree></root>)");
    CHECK(play("<Tree>Hider</Tree>") == "Safe");
}

#ifdef HAS_LUA
TEST_CASE_FIXTURE(Hiders, "a Lua script asks by name, and by a query of its own") {
    folder.write("hider.lua", R"(
        local own = { layout = "ring", inner = 1, radius = 8, criteria = {
          { measure = "hidden", of = "subject" }, { measure = "path_cost", max = 9, weight = -1 } } }
        function think(me)
          local answer = place_answer()
          if not answer then
            ask_place("Flank", { x = 12, z = 15 })
          elseif answer.asking == "found" and not me.asked_again then
            me.asked_again = true
            ask_place(own, { x = 12, z = 15 })
          elseif answer.asking == "found" then
            ff_RunTo(answer.cell)
            say(tostring(math.abs(answer.score + answer.path_cost) < 0.001))
          end
        end)");
    CHECK(play("<Script>hider.lua</Script>") == "true");

    folder.write("hider.lua", "function think()\n ask_place('Covr') end");
    CHECK(refusal(npc_xml("Ada", {1, 1}, "Adept", "<Script>hider.lua</Script>"))
              .find(R"(hider.lua:2: unknown query "Covr")") != std::string::npos);
}
#endif

#ifdef HAS_CSHARP
TEST_CASE_FIXTURE(Hiders, "a C# script asks by a query of its own") {
    folder.write("hider.cs", R"(
        using Ebertan;
        class Hider : Behaviour<Hider.State> {
            public enum State { Hide }
            public override State Think(Npc npc, State state) {
                if (npc.GetPlaceAnswer() is not PlaceAnswer answer) {
                    npc.AskPlace(new PlaceQuery(PlaceLayout.Grid, 8, [new(PlaceMeasure.Hidden, PlaceOf.Subject),
                                                                      new(PlaceMeasure.PathCost, Weight: -1)]),
                                 npc.PointAt(new Cell(12, 15)));
                } else if (answer.Asking == Asking.Found) {
                    npc.GoTo(answer.Cell);
                    npc.Say(answer.PathCost > 1 ? "Going" : "There");
                }
                return state;
            }
        })");
    CHECK(play("<Script>hider.cs</Script>") == "Going");
}
#endif

} // namespace ebertan::test
