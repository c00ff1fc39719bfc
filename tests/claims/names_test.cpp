// A tag that the scenario lacks.
#include "claims/workshop.hpp"

#include <ebertan/plugin.hpp>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr std::string_view misspelt = R"(unknown tag "bnech"; did you mean "bench"?)";

std::string shop_with(const std::string& mind) {
    return npc_xml("Ann", {1, 1}, "Adept", mind) + object_xml("Bench", {5, 5});
}

std::string one_state(const std::string& attributes) {
    return "<Machine><Parameter name='what' type='name' default='bnech'/>\n<State name='A' " + attributes +
           "/></Machine>";
}

struct Tagged {
    static constexpr const char* name = "Tagged";
    static constexpr std::array states{"Idle"};
    static constexpr std::array parameters{
        parameter(EBT_TYPE_NAME | EBT_TYPE_LIST, one_of("tag", "uses"), "", "")};
};

} // namespace

TEST_CASE_FIXTURE(Workshop, "an unknown tag in a machine or a tree is an error at its line") {
    folder.write("machines/M.xml", one_state("do=\"Occupy('bnech')\""));
    CHECK(contains(refusal(shop_with("<FSM>M</FSM>")), "M.xml:2: " + std::string(misspelt)));
    folder.write("trees/T.xml",
                 "<root BTCPP_format='4'><BehaviorTree ID='T'>\n\n<Claim tag='bnech'/></BehaviorTree></root>");
    CHECK(contains(refusal(shop_with("<Tree>T</Tree>")), "T.xml:3: " + std::string(misspelt)));
    CHECK(refusal(shop_with("<Tree>T</Tree>") + "<Tag name='bnech'/>").empty());
}

TEST_CASE_FIXTURE(Workshop, "a file that is checked without a scenario may name any tag") {
    const auto path = folder.write("machines/M.xml", one_state("do=\"Occupy('bnech')\""));
    auto options = defaults<ebt_check_options>();
    options.kind = EBT_FILE_SCRIPT;
    CHECK(std::ranges::count(world.check_file(path.string(), options), uint32_t{EBT_LOG_ERROR},
                             &ebt_problem::level) == 0);
}

TEST_CASE_FIXTURE(Workshop, "an unknown tag that is worked out in play faults the NPC") {
    folder.write("machines/M.xml", one_state("do='Occupy(what)'"));
    load(shop_with("<FSM>M</FSM>"));
    run(1);
    REQUIRE(npc("Ann").fault != nullptr);
    CHECK(contains(npc("Ann").fault, misspelt));
}

TEST_CASE_FIXTURE(Workshop, "a reload that takes away a tag which a machine names is refused") {
    folder.write("machines/M.xml", one_state("do=\"Occupy('cart')\""));
    load(shop_with("<FSM>M</FSM>") + "<Tag name='cart'/>");
    folder.write("scenario.xml",
                 "<Scenario><Map heights='flat.pgm'/>" + shop_with("<FSM>M</FSM>") + "</Scenario>");
    world.reload();
    run(1);
    REQUIRE(events(EBT_EVENT_RELOAD).size() == 1);
    CHECK(contains(events(EBT_EVENT_RELOAD)[0].text, R"(unknown tag "cart")"));
}

TEST_CASE("a behaviour's parameter can be held to the known tags") {
    auto behaviour = defaults<ebt_behaviour>();
    behaviour.name = Tagged::name;
    behaviour.states = Tagged::states.data();
    behaviour.state_count = 1;
    behaviour.parameters = Tagged::parameters.data();
    behaviour.parameter_count = 1;
    behaviour.parameter_stride = sizeof(ebt_parameter);
    behaviour.think = [](void* /*instance*/, const ebt_batch* /*batch*/) { return ebt_status{EBT_OK}; };
    const ebt_behaviour* const listed = &behaviour;
    const ebt_library library{
        .size = sizeof(ebt_library), .id = "tagged", .behaviours = &listed, .behaviour_count = 1};
    Stage stage;
    throw_if_failed(ebt_world_register(stage.world.get(), &library));
    CHECK(stage.refusal(shop_with("<FSM>Tagged</FSM><Parameters uses='bench'/>")).empty());
    CHECK(contains(stage.refusal(shop_with("<FSM>Tagged</FSM>\n<Parameters uses='bench; bnech'/>")),
                   ":2: " + std::string(misspelt)));
}

#ifdef HAS_LUA
TEST_CASE_FIXTURE(Workshop, "an unknown tag in quotes in a script is an error at its line") {
    for (const std::string call :
         {"claim('bnech')", "claim 'bnech'", "log(ff_FreeSlots(senses.self, \"bnech\"))"}) {
        CAPTURE(call);
        folder.write("scripts/s.lua", "function think()\n" + call + "\nend");
        CHECK(contains(refusal(shop_with("<Script>s.lua</Script>")), "s.lua:2: " + std::string(misspelt)));
    }
    folder.write("scripts/s.lua", "function think() claim('be' .. 'nch') end");
    CHECK(refusal(shop_with("<Script>s.lua</Script>")).empty());
    folder.write("scripts/s.lua", "function claim(what) log(what) end function think() claim('land') end");
    load(shop_with("<Script>s.lua</Script>"));
    run(1);
    CHECK(events(EBT_EVENT_LOG).at(0).text == "land");
}
#endif
