#include "support/puppet.hpp"

#include <ebertan/plugin.hpp>

#include <thread>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

double distance_to(Npc npc, Cell place) {
    return distance(npc.cell(), place);
}

void shout(Director director, const char* text, bool twice) {
    if (*text == '\0') {
        throw std::runtime_error("nothing to shout");
    }
    director.say(director.caller(), (text + std::string(twice ? text : "")).c_str());
}

std::thread::id& ray_thread() {
    static std::thread::id id;
    return id;
}

bool ray(Npc /*npc*/) {
    ray_thread() = std::this_thread::get_id();
    return true;
}

struct RayCaster {
    static constexpr auto name = "RayCaster";
    static constexpr std::array states{"Blind", "Seeing"};
    enum class State { Blind, Seeing };

    explicit RayCaster(Setup setup) : cast_ray(setup.function("Ray")) {}
    [[nodiscard]] State think(Npc npc, State /*state*/) const {
        return npc.call(cast_ray).as.number != 0 ? State::Seeing : State::Blind;
    }

    ebt_function_id cast_ray;
};

ebt_action last_possible(void* /*instance*/, const ebt_choice* choice) {
    return choice->possible[choice->possible_count - 1];
}

// As a library in C might be: it fails in the way that its data, or else its argument, says.
ebt_status unruly(void* instance, ebt_call* call) {
    call->result = name_value("of another type");
    switch (instance == nullptr ? static_cast<int>(call->arguments[0].as.number)
                                : *static_cast<int*>(instance)) {
    case 1:
        throw std::runtime_error("oops");
    case 2:
        throw 2; // NOLINT(hicpp-exception-baseclass): the host must catch anything
    case 3:
        return EBT_BAD_INPUT;
    case 4:
        call->failure = "no luck";
        return EBT_FAILED;
    case 5:
        return EBT_OUT_OF_MEMORY;
    default:
        return EBT_OK;
    }
}

int& way_to_fail() {
    static int way = 0;
    return way;
}

const ebt_function* unruly_function(bool takes_way) {
    static const ebt_parameter way = number_parameter("way", nullptr, 0, 5, "");
    static const ebt_function bare{.size = sizeof(bare),
                                   .result_type = EBT_TYPE_NUMBER,
                                   .name = "Unruly",
                                   .data = &way_to_fail(),
                                   .call = unruly};
    static const ebt_function told{.size = sizeof(told),
                                   .result_type = EBT_TYPE_NUMBER,
                                   .name = "UnrulyBy",
                                   .parameters = &way,
                                   .parameter_count = 1,
                                   .parameter_stride = sizeof(way),
                                   .call = unruly};
    return takes_way ? &told : &bare;
}

const ebt_library* game_library() {
    static const std::array functions{
        query<distance_to>("DistanceTo", "", "place"), command<shout>("Shout", "", "text", "twice"),
        query<ray, EBT_FUNCTION_TICKING_THREAD>("Ray", ""), unruly_function(false), unruly_function(true)};
    static const ebt_selector selector{.size = sizeof(selector), .name = "Last", .choose = last_possible};
    static const ebt_selector* const selectors = &selector;
    static ebt_library library = with_functions(library_of<RayCaster>("game", "1"), functions);
    library.selectors = &selectors;
    library.selector_count = 1;
    return &library;
}

ebt_world_options on_another_thread() {
    auto options = defaults<ebt_world_options>();
    options.parallel_for = [](void* /*data*/, uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
        for (uint32_t index = 0; index < count; ++index) {
            std::thread(job, job_data, index).join();
        }
    };
    return options;
}

struct Game : PuppetStage {
    Game() : PuppetStage(on_another_thread()) { world.register_library(game_library()); }

    static ebt_value call(Npc npc, const char* name, std::initializer_list<ebt_value> arguments = {}) {
        return npc.call(npc.host()->function_id(npc.host(), name), arguments);
    }

    std::string fault_of(const char* name, std::initializer_list<ebt_value> arguments = {}) {
        on["Ann"] = [&](Npc npc) { call(npc, name, arguments); };
        load(puppet_xml("Ann", {1, 1}));
        run(2);
        return npc("Ann").fault == nullptr ? "" : npc("Ann").fault;
    }

    const std::string spells = "<Actions>Spells</Actions>";
};

} // namespace

TEST_CASE_FIXTURE(Game, "a query answers at once, and a command runs later, on a copy of its arguments") {
    on["*"] = [](Npc npc) {
        std::string text =
            std::to_string(static_cast<int>(call(npc, "DistanceTo", {place_value({4, 5})}).as.number));
        call(npc, "Shout", {name_value(text.c_str()), boolean_value(true)});
        text[0] = 'x';
    };
    load(puppet_xml("Ann", {1, 1}) + puppet_xml("Bob", {4, 3}));
    run(1);
    REQUIRE(events(EBT_EVENT_SAY).size() == 2);
    CHECK(events(EBT_EVENT_SAY)[0].text == "55");
    CHECK(events(EBT_EVENT_SAY)[1].text == "22");
}

TEST_CASE_FIXTURE(Game, "a wrong call, or a function's failure, faults the caller with the reason") {
    CHECK(contains(fault_of("DistanceTo"), "DistanceTo takes 1 argument, not 0"));
    CHECK(contains(fault_of("DistanceTo", {number_value(1)}),
                   R"(the argument "place" must be a place, not a number)"));
    CHECK(contains(fault_of("Shout", {name_value(nullptr), boolean_value(true)}), R"("text" is null)"));
    CHECK(fault_of("Shout", {name_value(""), boolean_value(true)}) == "Shout: nothing to shout");
    CHECK(contains(fault_of("Nothing"), "there is no function with this id"));
    CHECK(contains(fault_of("ff_GetVariable", {name_value("manna")}), R"(did you mean "mana"?)"));
    CHECK(contains(fault_of("Ray"), "Ray runs only on the ticking thread"));
}

TEST_CASE_FIXTURE(Game, "each way in which a query fails is told, with arguments and without") {
    const std::array<std::string, 4> reasons{" threw an exception: oops", " threw an exception",
                                             " failed with status 1", ": no luck"};
    const auto told = [](const char* name, const std::string& reason) {
        return "think threw an exception: " + (name + reason);
    };
    for (way_to_fail() = 1; way_to_fail() <= 4; ++way_to_fail()) {
        const std::string& reason = reasons.at(static_cast<size_t>(way_to_fail() - 1));
        CHECK(fault_of("Unruly") == told("Unruly", reason));
        CHECK(fault_of("UnrulyBy", {number_value(way_to_fail())}) == told("UnrulyBy", reason));
    }
    CHECK_THROWS_AS(fault_of("Unruly"), Error);
    CHECK_THROWS_AS(fault_of("UnrulyBy", {number_value(5)}), Error);
}

TEST_CASE_FIXTURE(Game, "a query's arguments are checked, and its result has the declared type") {
    CHECK(contains(fault_of("Unruly", {number_value(0)}), "takes 0 arguments, not 1"));
    CHECK(contains(fault_of("UnrulyBy", {number_value(6)}), "must be from 0 to 5, not 6"));
    CHECK(contains(fault_of("UnrulyBy", {number_value(std::nan(""))}), "must be a finite number"));
    CHECK(contains(fault_of("ff_GetVariable", {name_value(nullptr)}), "is null"));
    uint32_t type = EBT_TYPE_NONE;
    on["Ann"] = [&](Npc npc) { type = call(npc, "UnrulyBy", {number_value(0)}).type; };
    load(puppet_xml("Ann", {1, 1}));
    run(1);
    CHECK(type == EBT_TYPE_NUMBER);
}

TEST_CASE_FIXTURE(Game, "the callers of a query that reads the game think on the ticking thread") {
    load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>RayCaster</FSM>") + puppet_xml("Bob", {4, 3}));
    run(1);
    CHECK(state("Ann") == "Seeing");
    CHECK(ray_thread() == std::this_thread::get_id());
}

TEST_CASE_FIXTURE(Game, "the basic functions shoot with the strongest attack, and set a variable") {
    on["Ann"] = [](Npc npc) {
        if (call(npc, "ff_CanSeeEnemy").as.number != 0) {
            call(npc, "ff_Shoot");
            call(npc, "ff_SetVariable", {name_value("kill"), number_value(500)});
        }
    };
    load(puppet_xml("Ann", {1, 1}, "Adept", spells) + npc_xml("Bob", {6, 1}, "Novice"));
    run(1);
    CHECK(events(EBT_EVENT_CAST).at(0).name == "Fireball");
    CHECK(variable("Ann", "kill") == 100);
}

TEST_CASE_FIXTURE(Game, "XML picks an NPC's selector") {
    on["*"] = [](Npc npc) { npc.cast_best(); };
    load(puppet_xml("Ann", {1, 1}, "Adept", spells + "<Selector>Last</Selector>") +
         puppet_xml("Bob", {6, 1}, "Novice", spells));
    run(1);
    CHECK(events(EBT_EVENT_CAST, "Ann").at(0).name == "MoonPrayer");
    CHECK(events(EBT_EVENT_CAST, "Bob").at(0).name == "Fireball");
    CHECK(contains(refusal(puppet_xml("Ann", {1, 1}, "Adept", "<Selector>Ratting</Selector>")),
                   R"(scenario.xml:1: unknown selector "Ratting"; did you mean "Rating"?)"));
}

TEST_CASE("the patrol machine does the same in both forms, and when its states are timed") {
    const auto hash_with = [](const char* behaviour, bool timing_states) {
        const ebt_swap swap{sizeof(swap), "PatrolFSM", behaviour};
        World world;
        world.load("patrol", {.size = sizeof(ebt_load_options),
                              .npc_count = 300,
                              .swap_count = 1,
                              .swaps = &swap,
                              .swap_stride = sizeof(swap)});
        world.time_states(timing_states);
        for (int tick = 0; tick < 300; ++tick) {
            world.tick();
        }
        uint64_t by_state = 0;
        for (const ebt_state_cost& cost : world.state_costs(0)) {
            by_state += cost.thinks;
        }
        CHECK(by_state == (timing_states ? world.costs()[0].thinks : 0));
        return world.hash();
    };
    CHECK(hash_with("CallingPatrolFSM", false) == hash_with("PatrolFSM", false));
    CHECK(hash_with("PatrolFSM", true) == hash_with("PatrolFSM", false));
}
