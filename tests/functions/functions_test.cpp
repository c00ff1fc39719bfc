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

const ebt_library* game_library() {
    static const std::array functions{query<distance_to>("DistanceTo", "", "place"),
                                      command<shout>("Shout", "", "text", "twice"),
                                      query<ray, EBT_FUNCTION_TICKING_THREAD>("Ray", "")};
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
