#include "lua/script_stage.hpp"
#include "support/twins.hpp"

using namespace ebertan::test;

TEST_CASE("the patrol script acts exactly as the native machine, in every style") {
    const uint64_t native = patrol_hash("<FSM>PatrolFSM</FSM>");
    on_each_engine("", [&](ScriptStage& stage) {
        for (const std::string script :
             {"patrol.lua", "patrol_calling.lua", "patrol_tables.lua", "patrol_files"}) {
            CAPTURE(script);
            CHECK(patrol_hash(stage.script(R"(start="Patrol")", script)) == native);
        }
    });
}

TEST_CASE("the guard script acts exactly as GuardFSM, through all of its states") {
    std::set<std::string> states;
    for (uint64_t seed = 1; seed <= 8; ++seed) {
        const uint64_t native = guard_hash("<FSM>GuardFSM</FSM>", seed, states);
        for (const std::string engine : engines) {
            CAPTURE(seed);
            CAPTURE(engine);
            CHECK(guard_hash("<Script engine=\"" + engine + "\">guard.lua</Script>", seed, states) == native);
        }
    }
    CHECK(states.size() == 7);
}
