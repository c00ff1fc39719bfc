#include "crowd/pool.hpp"
#include "xml_machines/machine_stage.hpp"

#include <ebertan/plugin.hpp>

#include <limits>
#include <thread>

using namespace ebertan;
using namespace ebertan::test;

namespace {

const std::thread::id ticking_thread = std::this_thread::get_id();

void recite(Npc npc, double number, bool flag, const char* name, Cell place) {
    npc.say((std::to_string(static_cast<int>(number)) + (flag ? " yes " : " no ") + name + ' ' +
             std::to_string(place.x) + ',' + std::to_string(place.z))
                .c_str());
}

void stand_aloud(Npc npc) {
    npc.say("standing");
}

double not_a_number(Npc /*npc*/) {
    return std::numeric_limits<double>::quiet_NaN();
}

bool is_on_ticking_thread(Npc /*npc*/) {
    return std::this_thread::get_id() == ticking_thread;
}

const ebt_library* own_functions() {
    static const std::array functions{command<recite>("Recite", "", "number", "flag", "name", "place"),
                                      command<stand_aloud>("ff_Stand", ""), query<not_a_number>("Unknown", ""),
                                      query<is_on_ticking_thread, EBT_FUNCTION_TICKING_THREAD>("Ray", "")};
    static const ebt_library library = with_functions(library_of<>("game", "1"), functions);
    return &library;
}

struct GameStage : MachineStage {
    explicit GameStage(ebt_world_options options = defaults<ebt_world_options>()) : MachineStage(options) {
        world.register_library(own_functions());
    }
};

} // namespace

TEST_CASE_FIXTURE(GameStage, "a game's function gets each kind of argument") {
    play(doing("<Call>recite(-3, TRUE, 'it''s', 4, 16)</Call>"), 1);
    CHECK(speech() == "-3 yes it's 4,16");
}

TEST_CASE_FIXTURE(GameStage, "a function that hides a basic one is called in its place") {
    play(doing("<Call>ff_Stand</Call>"), 1);
    CHECK(speech() == "standing");
}

TEST_CASE_FIXTURE(GameStage, "NaN is unequal to everything, and no other comparison of it holds") {
    for (const std::string sign : {"<", ">", "<=", ">=", "=", "<>"}) {
        for (const char* other : {"1", "mana"}) {
            play(doing(saying("no"), "Unknown" + sign + other), 1);
            CHECK((state("Ada") == "Done") == (sign == "<>"));
            play(doing(saying("no"), "not Unknown" + sign + other), 1);
            CHECK((state("Ada") == "Done") == (sign != "<>"));
        }
    }
}

TEST_CASE("a machine that asks a query of the ticking thread thinks there") {
    Pool pool(2);
    GameStage stage(pool.options());
    stage.play(doing(saying("elsewhere"), "Ray"), 1, patrollers("<FSM>Patrol</FSM>", 600));
    CHECK(stage.state("Ada") == "Done");
}

TEST_CASE_FIXTURE(MachineStage, "ff_RunTo is quicker than ff_GoTo") {
    const auto ticks_with = [&](const std::string& function) {
        play(doing("<Call>" + function + "(14, 5)</Call>", "ff_Arrived and not ff_IsMoving"), 0);
        REQUIRE(run_until([&] { return state("Ada") == "Done"; }, 600));
        CHECK(npc("Ada").cell.x == 14);
        return events(EBT_EVENT_STATE).back().tick;
    };
    CHECK(ticks_with("ff_RunTo") < ticks_with("ff_GoTo"));
}

TEST_CASE_FIXTURE(MachineStage, "the basic functions pick a target, and fight it") {
    play(doing("<Call>ff_Approach(3)</Call><Call>ff_CastBest</Call>",
               "ff_CountEnemies = 1 and ff_CanSeeTarget and ff_IsCasting and not ff_CanCast('Fireball')"),
         90, npc_xml("Bo", {9, 5}, "Novice"));
    CHECK(state("Ada") == "Done");
    CHECK_FALSE(events(EBT_EVENT_CAST, "Ada").empty());
}

TEST_CASE_FIXTURE(MachineStage, "ff_GoToNoise walks to a noise") {
    play(doing("<Call>ff_GoToNoise</Call>"), 5);
    CHECK(events(EBT_EVENT_MOVE).empty());
    world.stimulate({.size = sizeof(ebt_stimulus), .kind = "noise", .cell = {10, 5}, .radius = 20});
    CHECK(run_until([&] { return npc("Ada").cell.x == 10; }, 300));
}

TEST_CASE_FIXTURE(MachineStage, "ff_Search walks to where an enemy was last seen") {
    play(doing("<Call>ff_Search</Call>"), 10, npc_xml("Bo", {10, 5}, "Novice"));
    world.move(world.find("Bo"), {60, 0, 60}, 0);
    CHECK(run_until([&] { return npc("Ada").cell.x == 10; }, 300));
}
