// When machines, trees and the shipped plugins tell the host that an NPC may sleep.
#include "xml_machines/machine_stage.hpp"

#include <ebertan/plugin.hpp>

#include <map>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr uint32_t for_ever = UINT32_MAX;

// Its host only notes who asks to sleep, and lets nobody. So each think that would be skipped can be seen.
class Wakeful : public MachineStage {
public:
    Wakeful() {
        static const std::array functions{query<&Spy::is_there>("IsThere", "")};
        static const ebt_library library = with_functions(library_of<>("spy", "1"), functions);
        world.register_library(&library);
    }

    // The tick until which Ada asks to sleep in the next tick, or 0.
    uint32_t next_wish() {
        wishes().clear();
        run(1);
        return wishes()[world.find("Ada")];
    }

    // That of her fifth think.
    uint32_t wish_of(const std::string& mind, const std::string& others = "") {
        load(ada(mind) + others);
        run(4);
        REQUIRE(npc("Ada").fault == nullptr);
        return next_wish();
    }

    uint32_t wish_of_machine(const std::string& states, const std::string& others = "") {
        write(states + R"(<State name="Done"><Enter>)" + saying("done") + "</Enter></State>");
        return wish_of("<FSM>Test</FSM>", others);
    }

    uint32_t wish_of_state(const std::string& attributes, const std::string& content) {
        return wish_of_machine("<State name='First' " + attributes + '>' + content + "</State>");
    }

    void write_tree(const std::string& root) {
        folder.write("trees/Main.xml",
                     "<root BTCPP_format='4'><BehaviorTree ID='Main'>" + root + "</BehaviorTree></root>");
    }

    uint32_t wish_of_tree(const std::string& root) {
        write_tree(root);
        return wish_of("<Tree>Main</Tree>");
    }

    // The tick in which Ada next speaks.
    uint32_t first_speech() {
        REQUIRE(run_until([&] { return !events(EBT_EVENT_SAY).empty(); }, 200));
        return events(EBT_EVENT_SAY).front().tick;
    }

private:
    static std::map<ebt_npc, uint32_t>& wishes() {
        static std::map<ebt_npc, uint32_t> all;
        return all;
    }

    // A function is made for every world, and is given its host.
    struct Spy {
        explicit Spy(Setup setup) {
            const_cast<ebt_host*>(setup.host())->sleep = [](const ebt_host*, const ebt_senses* npc,
                                                            uint32_t until) { wishes()[npc->self] = until; };
        }

        [[nodiscard]] bool is_there(Npc /*npc*/) const { return answer; }

        bool answer = false;
    };
};

std::string enemy_nearby() {
    return npc_xml("Foe", {6, 5}, "Adept", "<Side>2</Side>");
}

} // namespace

TEST_CASE_FIXTURE(Wakeful, "a state that waits only for news sleeps until there is some") {
    CHECK(wish_of_state("", "") == for_ever);
    CHECK(wish_of_state("", "<Transition on='bell' when='mana > 1' to='Done'/>") == for_ever);
    for (const char* when : {"ff_CanSeeEnemy", "ff_WasHit or senses.happened.stimulus", "senses.enemies > 2",
                             "ff_Arrived", "ff_CanSeeEnemy and mana > 1"}) {
        CAPTURE(when);
        CHECK(wish_of_state("", transition("Done", when)) == for_ever);
    }
}

TEST_CASE_FIXTURE(Wakeful, "a state stays awake if it works, or reads what changes without news") {
    CHECK(wish_of_state("", "<Execute><Call>ff_Stand</Call></Execute>") == 0);
    CHECK(wish_of_state("", "<Transition to='First'/>") == 0);
    CHECK(wish_of_state("", "<Transition when='true'><Call>ff_Stand</Call></Transition>") == 0);
    CHECK(wish_of_state("do='WalkTo(60, 60)'", "") == 0);
    for (const char* when : {"mana < 1", "ff_GetHealth < 0.5", "ff_Random > 2", "senses.time > 100", "IsThere",
                             "ff_CanSeeEnemy or hp < 1", "mana > 1 and ff_CanSeeEnemy", "time_in_state = 9",
                             "time_in_state > mana"}) {
        CAPTURE(when);
        CHECK(wish_of_state("", transition("Done", when)) == 0);
    }
}

TEST_CASE_FIXTURE(Wakeful, "a state sleeps until the very tick in which its first time is up") {
    CHECK(wish_of_state("", "<Transition to='First' after='3'/><Transition to='Done' after='1'/>") == 31);
    CHECK(first_speech() == 31);
    CHECK(wish_of_state("do='Wait(2)'", transition("Done", "state.done")) == 61);
    CHECK(first_speech() == 61);
    CHECK(wish_of_machine("<Variable name='pause' start='0.5'/><State name='Outer'>"
                          "<Transition to='Done' after='pause'/><State name='Inner' do='Wait(2)'/></State>") ==
          16);
    CHECK(first_speech() == 16);
}

TEST_CASE_FIXTURE(Wakeful, "a time that is over, and an action that has ended, keep nobody awake") {
    CHECK(wish_of_state("", "<Transition to='Done' after='0.05' when='ff_WasHit'/>") == for_ever);
    CHECK(wish_of_state("do='Wait(0)'", "") == for_ever);
}

TEST_CASE_FIXTURE(Wakeful, "nobody sleeps on news, on an enemy in sight, or on a step") {
    const std::string until_gone =
        "<State name='First'>" + transition("Done", "time_in_state > 9") + "</State>";
    CHECK(wish_of_machine(until_gone, enemy_nearby()) == 0);

    CHECK(wish_of_state("", "<Transition on='bell' to='Done'/>") == for_ever);
    world.stimulate({.size = sizeof(ebt_stimulus), .kind = "noise", .cell = {4, 5}, .radius = 9});
    CHECK(next_wish() == 0);
    CHECK(next_wish() == for_ever);

    CHECK(wish_of_state("", "<Transition to='Done' after='0.2'/>") == 7);
    CHECK(next_wish() == 0);
    CHECK(next_wish() == 0);
    CHECK(state("Ada") == "Done");
    CHECK(next_wish() == for_ever);
}

TEST_CASE_FIXTURE(Wakeful, "a machine that counts its thinks stays awake") {
    write("<State name='First'/>");
    CHECK(wish_of(R"(<FSM>Test</FSM><Parameters checkEvery="3"/>)") == 0);
}

TEST_CASE_FIXTURE(Wakeful, "a tree sleeps until the very tick in which its wait is over") {
    for (const std::string wait : {"<Sleep msec='1000'/>", "<Wait seconds='1'/>"}) {
        CAPTURE(wait);
        const std::string steps = "<Sequence><ff_Stand/>" + wait + "<ff_Say text='up'/></Sequence>";
        CHECK(wish_of_tree(steps) == 31);
        CHECK(first_speech() == 31);
        CHECK(wish_of_tree("<ReactiveFallback><Sequence><ff_CanSeeEnemy/><ff_Flee/></Sequence>"
                           "<Repeat num_cycles='-1'>" +
                           steps + "</Repeat></ReactiveFallback>") == 31);
        CHECK(first_speech() == 31);
    }
}

TEST_CASE_FIXTURE(Wakeful, "a tree stays awake if it does more than wait") {
    for (const char* root :
         {"<ff_Stand/>", "<WalkTo place='60 60'/>", "<Wait seconds='0'/>",
          "<ReactiveSequence><ff_Stand/><Sleep msec='9000'/></ReactiveSequence>",
          "<ReactiveSequence><AlwaysSuccess _post='count := 1'/><Sleep msec='9000'/></ReactiveSequence>",
          "<ReactiveFallback><IsThere/><Sleep msec='9000'/></ReactiveFallback>",
          "<Sleep msec='9000' _while='mana > 1'/>", "<Timeout msec='1000'><Sleep msec='9000'/></Timeout>",
          "<ParallelAll><Sleep msec='9000'/><WalkTo place='60 60'/></ParallelAll>"}) {
        CAPTURE(root);
        CHECK(wish_of_tree(root) == 0);
    }
}

TEST_CASE_FIXTURE(Wakeful, "a tree and a machine within each other sleep only while both wait") {
    write_tree("<Sleep msec='2000'/>");
    CHECK(wish_of_state("tree='Main'", "") == 61);
    CHECK(wish_of_state("tree='Main'", "<Transition to='Done' after='1'/>") == 31);
    CHECK(wish_of_state("tree='Main'", transition("Done", "mana < 1")) == 0);

    write("<State name='First'><Transition to='First' after='1'/></State>");
    CHECK(wish_of_tree("<Machine file='Test'/>") == 31);
    write("<State name='First'><Execute><Call>ff_Stand</Call></Execute></State>");
    CHECK(wish_of_tree("<Machine file='Test'/>") == 0);
}

TEST_CASE_FIXTURE(Wakeful, "a guard sleeps through its pause, and a villager until its next look") {
    CHECK(wish_of(R"(<FSM>GuardFSM</FSM><Parameters pause="3"/>)") == 91);
    const uint32_t next_look = wish_of(R"(<FSM>VillagerFSM</FSM><Parameters glance="100" hour="2"/>)");
    CHECK(next_look > 5);
    CHECK(next_look <= 3001);
}

TEST_CASE("the shipped scenarios play the same, whether or not the host lets NPCs sleep") {
    for (const char* scenario : {"ebertan", "colony", "intruder", "warlord"}) {
        CAPTURE(scenario);
        const auto hash_on = [&](Stage&& stage) {
            stage.load_file(std::filesystem::path(CONFIG_FOLDER) / (std::string(scenario) + ".xml"));
            stage.run(900);
            return stage.world.hash();
        };
        CHECK(hash_on(Wakeful()) == hash_on(Stage()));
    }
}
