// Claims from machines, trees and scripts.
#include "claims/workshop.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

class Bedroom : public Workshop {
public:
    void begin(const std::string& mind) {
        load(npc_xml("Ann", {1, 1}, "Adept", mind) + npc_xml("Player", {20, 20}, "Adept") +
             object_xml("Bench", {5, 1}) + object_xml("Bed", {1, 5}, "tags='bed'"));
    }

    void begin_tree(const std::string& nodes) {
        folder.write("trees/T.xml",
                     "<root BTCPP_format='4'><BehaviorTree ID='T'>" + nodes + "</BehaviorTree></root>");
        begin("<Tree>T</Tree>");
    }

    // What it has claimed, released and said.
    [[nodiscard]] std::string account(uint32_t type = EBT_EVENT_CLAIM) const {
        std::string told;
        for (const Happening& event : events(type, "Ann")) {
            told += event.text + (event.name.empty() ? "" : ' ' + event.name) + "; ";
        }
        return told;
    }
};

} // namespace

TEST_CASE_FIXTURE(Bedroom, "Claim keeps the slot when it has arrived, and OccupyFor counts from there") {
    begin_tree(R"(<Sequence><Claim tag="bench"/><ff_IsAtClaim/><ff_Say text="{ff_ClaimedObject}"/>
        <OccupyFor tag="bench" seconds="1"/><ff_Say text="done"/><Wait seconds="99"/></Sequence>)");
    run(200);
    CHECK(account() == "claimed Bench; released Bench; ");
    REQUIRE(account(EBT_EVENT_SAY) == "Bench; done; ");
    CHECK(events(EBT_EVENT_SAY)[1].tick - events(EBT_EVENT_SAY)[0].tick == 30);
    CHECK(are_one(npc("Ann").cell, {5, 1}));
}

TEST_CASE_FIXTURE(Bedroom, "a halt gives the slot up, and stops the walk") {
    for (const std::string node :
         {"<Claim tag='bench'/>", "<Occupy tag='bench'/>", "<OccupyFor tag='bench' seconds='9'/>"}) {
        CAPTURE(node);
        begin_tree("<Fallback><Timeout msec='400'>" + node + "</Timeout><Wait seconds='99'/></Fallback>");
        run(120);
        CHECK(account() == "claimed Bench; released Bench; ");
        CHECK(npc("Ann").cell.x < 4);
    }
}

TEST_CASE_FIXTURE(Bedroom, "an action fails after a second without a free slot, and when its object goes") {
    begin_tree(R"(<Fallback><Occupy tag="bench"/><Occupy tag="bed"/>
        <Sequence><ff_Say text="nowhere"/><Wait seconds="99"/></Sequence></Fallback>)");
    world.claim(world.find("Player"), "Bench");
    run(100);
    REQUIRE(account() == "claimed Bed; ");
    CHECK(events(EBT_EVENT_CLAIM, "Ann")[0].tick == 31);
    world.remove_object("Bed");
    run(1);
    CHECK(account(EBT_EVENT_SAY) == "nowhere; ");
}

TEST_CASE_FIXTURE(Bedroom,
                  "a machine holds a slot for as long as it is in a state, and claims anew in the next") {
    folder.write("machines/M.xml", R"-(<Machine>
        <State name="Work" do="Occupy('bench')"><Transition to="More" when="senses.claim and ff_IsAtClaim"/></State>
        <State name="More" do="Occupy('BENCH')"><Transition to="Rest" after="1"/></State>
        <State name="Rest"><Enter><Call>ff_Claim('bed')</Call></Enter>
          <Transition to="Up" when="ff_HasClaim('bed') and ff_FreeSlots('bed') = 0"/></State>
        <State name="Up"><Enter><Call>ff_GoTo(ff_ClaimedPlace)</Call><Call>ff_Release</Call></Enter></State></Machine>)-");
    begin("<FSM>M</FSM>");
    run(300);
    CHECK(account() ==
          "claimed Bench; released Bench; claimed Bench; released Bench; claimed Bed; released Bed; ");
    CHECK(are_one(npc("Ann").cell, {1, 5}));
}

#if defined(HAS_LUA) && defined(HAS_LUAJIT)
TEST_CASE_FIXTURE(Bedroom, "a script claims, senses its claim from the next think, and releases") {
    folder.write("scripts/s.lua", R"(function think(me, senses, intent)
        local held = senses.claim
        if senses.tick == 1 then
          claim("bench")
          log(senses.claim, free_slots("bench"))
        elseif held and held.arrived then
          log(held.object, held.tag, held.slot, held.cell.x, held.position.z, free_slots("bench"))
          release()
          log(senses.claim)
        elseif held then
          intent.move, intent.goal = "to", held.cell
        end
      end)");
    for (const std::string engine : {"lua", "luajit"}) {
        CAPTURE(engine);
        begin("<Script engine='" + engine + "'>s.lua</Script>");
        run(200);
        CHECK(account(EBT_EVENT_LOG) == "nil 1; Bench bench 1 5 1.5 0; nil; ");
        CHECK(account() == "claimed Bench; released Bench; ");
    }
}
#endif
