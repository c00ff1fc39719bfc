#include "lua/script_stage.hpp"

using namespace ebertan::test;

namespace {

// A game's own functions: `echo` gives its list of places back, and `ray` needs the ticking thread.
struct GameFunctions {
    static ebt_status give_back(void* /*instance*/, ebt_call* call) {
        call->result = call->arguments[0];
        return EBT_OK;
    }

    static ebt_status name_caller(void* /*instance*/, ebt_call* call) {
        call->result.as.npc = call->caller;
        return EBT_OK;
    }

    static ebt_status fail(void* /*instance*/, ebt_call* call) {
        call->failure = "the door is jammed";
        return EBT_FAILED;
    }

    ebt_parameter places{
        .size = sizeof(ebt_parameter), .type = EBT_TYPE_LIST | EBT_TYPE_PLACE, .name = "places"};
    ebt_function echo{.size = sizeof(ebt_function),
                      .result_type = places.type,
                      .name = "echo",
                      .parameters = &places,
                      .parameter_count = 1,
                      .parameter_stride = sizeof(ebt_parameter),
                      .call = give_back};
    ebt_function ray{.size = sizeof(ebt_function),
                     .flags = EBT_FUNCTION_TICKING_THREAD,
                     .result_type = EBT_TYPE_NPC,
                     .name = "ray",
                     .call = name_caller};
    ebt_function door{
        .size = sizeof(ebt_function), .result_type = EBT_TYPE_NUMBER, .name = "door", .call = fail};
    std::array<const ebt_function*, 3> all{&echo, &ray, &door};
    ebt_library library{
        .size = sizeof(ebt_library), .id = "game", .functions = all.data(), .function_count = 3};
};

const GameFunctions game;

std::string account_in_game(ScriptStage& stage) {
    stage.world.register_library(&game.library);
    stage.play(1);
    return stage.account();
}

} // namespace

TEST_CASE("named functions are globals, with or without the caller's handle") {
    check_first_think("log(ff_EnemyDead(), ff_HasTask(senses.self), ff_GetHealth(), ff_GetVariable('level'), "
                      "ff_GetVariable(senses.self, 'level'))",
                      "true false 1 7 7");
}

TEST_CASE("a script reads what a command has done to its intent") {
    check_first_think("log(intent.move) ff_GoTo({ x = 9, z = 8 }) log(intent.move, intent.goal.z) "
                      "ff_Stand() log(intent.move) ff_FollowTask() intent.move = 'stand' log(intent.move)",
                      "stand\nto 8\nstand\nstand");
}

TEST_CASE("a queued command takes effect after the think") {
    on_each_engine(thinking("ff_SetVariable('level', 3) log(senses.variables.level)"), [](ScriptStage& stage) {
        stage.play(2);
        CHECK(stage.account() == "7\n3");
    });
}

TEST_CASE("a game's function takes and gives lists, and one for the ticking thread can be called") {
    on_each_engine(thinking("local back = echo({ { x = 1, z = 2 }, senses.cell })\n"
                            "log(#back, back[2].z, #echo({}), ray() == senses.self)"),
                   [](ScriptStage& stage) { CHECK(account_in_game(stage) == "2 5 0 true"); });
}

TEST_CASE("a function that fails is an error on the line of its call") {
    on_each_engine(thinking("return door()"), [](ScriptStage& stage) {
        const std::string fault = account_in_game(stage);
        CHECK(fault.starts_with("test.lua:2: "));
        CHECK(contains(fault, "the door is jammed"));
    });
}

TEST_CASE("only a script that names a function for the ticking thread has it") {
    on_each_engine("function Update() Log(_G['r' .. 'ay'], _G['do' .. 'or']) end",
                   [](ScriptStage& stage) { CHECK(account_in_game(stage) == "nil function"); });
}

TEST_CASE("a bad call of a named function is an error in the script") {
    check_faults("ff_Shot()", R"(unknown global "ff_Shot"; did you mean "ff_Shoot"?)");
    check_faults("ff_Cast(5)", "the action of ff_Cast must be a string, not 5");
    check_faults("ff_GoTo('home')", "the place of ff_GoTo must be a cell");
    check_faults("ff_SetVariable('hp')", "ff_SetVariable takes 2 arguments, not 1");
    check_faults("ff_Stand(senses.self + 1)", "ff_Stand takes 0 arguments, not 1");
    check_faults("ff_Stand({})", "ff_Stand takes 0 arguments, not 1");
    check_refused("function think() end\nff_Stand()", "test.lua:2: ff_Stand needs an NPC");
    check_refused("function think() end\nlocal hp = senses.hp", "test.lua:2: senses needs an NPC");
}
