// Recordings, saves and snapshots of a game that owns all that it can, and has code of its own.
#include "brain/engine.hpp"

#include <ebertan/plugin.hpp>

#include <atomic>
#include <thread>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// What only the game knows. It changes with every question, so no replay could work it out.
std::atomic<uint32_t>& secret() {
    static std::atomic<uint32_t> number = 1;
    return number;
}

uint32_t draw(uint32_t bound) {
    return ((++secret() * 2'654'435'761U) >> 16U) % bound;
}

double omen(Npc /*npc*/) {
    return draw(10);
}

Point anywhere() {
    return {static_cast<float>(draw(20)), 0, static_cast<float>(draw(9))};
}

Point hideout(Npc /*npc*/) {
    return anywhere();
}

void toll(Director director, ebt_npc npc) {
    director.set_variable(npc, director.host()->variable_id(director.host(), "mana"),
                          static_cast<float>(draw(500)));
    director.say(npc, draw(2) == 0 ? "ding" : "dong");
}

struct Schemer {
    static constexpr auto name = "Schemer";
    static constexpr auto help = "Does as the game's secret says";
    static constexpr std::array states{"Plot", "Sneak"};
    static constexpr std::array animations{"rub hands", "tiptoe"};
    enum class State : uint8_t { Plot, Sneak };
    static constexpr std::array parameters{
        number_parameter("odds", "40", 1, 99, "one think in so many does anything")};

    struct Settings {
        Settings(Setup setup, Parameters given)
            : odds(static_cast<uint32_t>(given.number("odds"))),
              toll(setup.host()->function_id(setup.host(), "Toll")) {}
        uint32_t odds;
        ebt_function_id toll;
    };
    struct Memory {
        uint32_t plots;
    };

    static State think(Npc npc, State state, const Settings& settings, Memory& memory) {
        switch (draw(settings.odds)) {
        case 0:
            npc.go_to_point(*npc.call(npc.host()->function_id(npc.host(), "Hideout")).as.point);
            return State::Sneak;
        case 1:
            npc.say(std::to_string(++memory.plots).c_str());
            npc.stimulate({.size = sizeof(ebt_stimulus), .kind = "noise", .cell = npc.cell(), .radius = 9});
            return State::Plot;
        case 2:
            npc.call(settings.toll, {npc_value(npc.self())});
            npc.cast_best();
            return state;
        default:
            return state;
        }
    }
};

const ebt_library* own_code() {
    static const std::array functions{query<omen>("Omen", "From 0 to 9"), query<hideout>("Hideout", "A point"),
                                      command<toll>("Toll", "Rings", "npc")};
    static const ebt_selector whim{
        .size = sizeof(whim), .name = "Whim", .choose = [](void* /*instance*/, const ebt_choice* choice) {
            return choice->possible[draw(choice->possible_count)];
        }};
    static const ebt_task_script fate{
        .size = sizeof(fate), .name = "Fate", .enter = [](void* /*data*/, ebt_story_turn* turn) -> ebt_status {
            const ebt_task_place place{.size = sizeof(place), .has_position = 1, .position = anywhere()};
            const ebt_task task{.size = sizeof(task), .place_count = 1, .places = &place};
            return turn->director->give_task(turn->host, turn->host->find_npc(turn->host, "Guard1"), &task,
                                             0) == nullptr
                       ? EBT_OK
                       : EBT_FAILED;
        }};
    static const ebt_mover_hooks limp{
        .size = sizeof(limp),
        .name = "Limp",
        .travel = [](void* /*data*/, const ebt_host* /*host*/, ebt_step* step) -> ebt_status {
            step->speed = 1 + static_cast<float>(draw(3));
            step->animation = draw(2) == 0 ? "limp" : nullptr;
            return EBT_OK;
        }};
    static const std::array selectors{&whim};
    static const std::array task_scripts{&fate};
    static const std::array hooks{&limp};
    static const ebt_library library = [] {
        ebt_library made = with_functions(library_of<Schemer>("game", "1"), functions);
        made.selectors = selectors.data();
        made.task_scripts = task_scripts.data();
        made.mover_hooks = hooks.data();
        made.selector_count = made.task_script_count = made.mover_hook_count = 1;
        return made;
    }();
    return &library;
}

ebt_world_options on_two_threads() {
    auto options = defaults<ebt_world_options>();
    options.parallel_for = [](void* /*data*/, uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
        const auto every_other = [&](uint32_t first) {
            for (uint32_t index = first; index < count; index += 2) {
                job(job_data, index);
            }
        };
        std::thread other(every_other, 1);
        every_other(0);
        other.join();
    };
    return options;
}

std::string band_xml(const std::string& name, const std::string& more, int floor) {
    return R"(<Spawn count="4"><Name>)" + name +
           R"(</Name><Character>Novice</Character><Actions>Spells</Actions><Respawn seconds="1"/>)" + more +
           R"(<Area x="6" z="1" width="14" depth="8" y=")" + std::to_string(floor) + R"("/></Spawn>)";
}

struct Rumble : Engine {
    Rumble() : Engine(on_two_threads()) {
        folder.write(
            "tale.xml",
            R"(<Story><GameState><Name>Start</Name><Substates><Substate object="Beast1" event="use">Pet</Substate></Substates></GameState></Story>)");
        folder.write(
            "machines/Seer.xml",
            R"(<Machine><State name="Wait"><Enter><Call>ff_DropTarget</Call></Enter><Transition to="Ring" when="Omen() > 8"/></State>
            <State name="Ring"><Enter><Call>ff_Say("Hark")</Call></Enter><Transition to="Wait" when="Omen() > 4"/></State></Machine>)");
    }

    // Gives the elements of a scenario.
    std::string choose_what_the_game_owns() {
        std::string map =
            R"(<Map width="30" depth="12"><Obstacle x="22" z="0" depth="12" height="3"/><Link from="21 3" to="23 3"/></Map>)";
        SUBCASE("nothing") {}
        SUBCASE("bodies") {
            options.game_moves = 1;
        }
        SUBCASE("routes") {
            options.game_routes = 1;
            map.clear();
        }
        SUBCASE("everything") {
            options.game_moves = options.game_routes = options.game_hits = 1;
            route_interval = 4;
            own_sight();
            map.clear();
        }
        return map +
               band_xml("Guard",
                        R"(<FSM>GuardFSM</FSM><Side>5</Side><Parameters round="27 5; 8 2" leash="30"/>)", 0) +
               band_xml("Beast", "<FSM>BeastFSM</FSM><Side>6</Side>", map.empty() ? 4 : 0);
    }

    // By the tick alone.
    void meddle(World& served) {
        const uint32_t tick = served.info().tick;
        const std::vector<ebt_npc_info> npcs = served.npcs();
        const ebt_npc_info one = npcs[size_t{tick} * 5 % npcs.size()];
        if (tick % 7 == 0) {
            served.hurt(one.npc, npcs.back().npc, 900);
        } else if (tick % 9 == 0 && one.alive == 0) {
            served.revive(one.npc);
        } else if (tick % 11 == 0) {
            served.move(one.npc, {one.position.x / 2 + 3, one.position.y, one.position.z}, 10);
        } else if (tick % 13 == 0) {
            served.set_game_moves(one.npc, one.game_moves == 0);
            served.interrupt(one.npc);
        }
        serve(served);
    }
};

} // namespace

TEST_CASE_FIXTURE(Rumble, "a recording replays to the same hashes, without the game or its code") {
    world.register_library(own_code());
    open(choose_what_the_game_owns() +
         R"(<Story>tale</Story><TaskScript>Fate</TaskScript><Mover name="Lame" hooks="Limp"/>)" +
         band_xml("Schemer", R"(<FSM>Schemer</FSM><Parameters odds="12"/><Side>7</Side><Mover>Lame</Mover>)",
                  0) +
         band_xml("Seer", "<FSM>Seer</FSM><Side>5</Side>", 0) +
         band_xml("Rival", "<FSM>BasicFSM</FSM><Selector>Whim</Selector>", 0));
    const std::string file = (folder.path() / "game.rec").string();
    world.record(file.c_str());
    std::vector<uint64_t> hashes;
    Snapshot earlier;
    while (hashes.size() < 150) {
        run(1);
        hashes.push_back(world.hash());
        meddle(world);
        if (hashes.size() == 40) {
            const ebt_behaviour_options schemer{.size = sizeof(schemer), .name = "Schemer"};
            world.add(
                {.size = sizeof(ebt_npc_options), .cell = {1, 1}, .character = "Adept", .behaviour = &schemer});
            world.snapshot(earlier);
            play(5);
            world.restore(earlier);
        }
    }
    world.record(nullptr);
    CHECK(events(EBT_EVENT_SAY).size() > 20);
    CHECK_FALSE(events(EBT_EVENT_STATE, "Seer1").empty());
    CHECK_FALSE(events(EBT_EVENT_DEATH).empty());
    CHECK(log == std::vector<std::string>());

    Stage stranger;
    const uint32_t secret_before = secret();
    stranger.world.load({.size = sizeof(ebt_load_options), .recording_file = file.c_str()});
    for (const uint64_t hash : hashes) {
        stranger.run(1);
        REQUIRE(stranger.world.hash() == hash);
    }
    CHECK(stranger.log == std::vector<std::string>());
    CHECK(secret() == secret_before);
}

TEST_CASE_FIXTURE(Rumble, "saves and snapshots go on as the straight run does") {
    open(choose_what_the_game_owns());
    World twin;
    Snapshot earlier;
    for (int round = 0; round < 25; ++round) {
        CAPTURE(round);
        const std::string save = world.save();
        ebt_load_options from_save = options;
        from_save.save = save.data();
        from_save.save_size = save.size();
        twin.load(scenario, from_save);
        world.snapshot(earlier);
        play(4);
        world.restore(earlier);
        for (int tick = 0; tick < 17; ++tick) {
            for (World* one : {&world, &twin}) {
                one->tick();
                meddle(*one);
            }
        }
        REQUIRE(twin.hash() == world.hash());
        REQUIRE(std::ranges::equal(twin.poses(), world.poses(), [](const ebt_pose& one, const ebt_pose& other) {
            return apart(one.position, other.position) == 0;
        }));
    }
}
