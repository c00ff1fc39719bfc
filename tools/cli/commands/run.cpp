#include "commands/commands.hpp"
#include "host.hpp"
#include "output/progress.hpp"
#include "output/text.hpp"
#include "run/account.hpp"
#include "run/chronicle.hpp"
#include "run/event_file.hpp"
#include "run/roster.hpp"
#include "run/timing.hpp"

#include <fmt/core.h>

namespace ebertan::cli {
namespace {

struct Request {
    std::optional<std::string> scenario;
    std::optional<uint64_t> ticks;
    std::optional<uint64_t> seed;
    std::optional<uint64_t> npcs;
    std::optional<uint64_t> warm_up;
    std::optional<std::string> events;
    HostSettings host;
    bool json = false;
};

// Calls `watch` after each tick.
Timing play(World& world, uint32_t ticks, const Request& request, const std::function<void()>& watch) {
    std::optional<WholeFile> events;
    if (request.events) {
        events.emplace(*request.events);
    }
    Progress progress(ticks);
    Timing timing(world);
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        timing.tick();
        if (tick < request.warm_up.value_or(0)) {
            timing = Timing(world);
        }
        if (events) {
            write_events(world, *events);
        }
        watch();
        progress.step();
    }
    if (events) {
        events->finish();
    }
    return timing;
}

void play_for_a_program(World& world, uint32_t ticks, const Request& request) {
    const Timing timing = play(world, ticks, request, [] {});
    Json(Json::Object{{"ticks", world.info().tick},
                      {"hash", hash_text(world.hash())},
                      {"winner", nullptr},
                      {"story", nullptr},
                      {"npcs", roster_json(world)},
                      {"timing", timing.json()}})
        .print();
}

void play_for_a_person(World& world, uint32_t ticks, const Request& request) {
    const ebt_world_info start = world.info();
    fmt::print("{}: {} on {} × {} cells, seed {}\n\n", printable(start.title), counted(start.npc_count, "NPC"),
               start.width, start.depth, start.seed);

    const bool is_crowd = start.npc_count > 100;
    Account account(world, is_crowd ? 10 : 60);
    Chronicle chronicle(world, ticks);
    const Timing timing = play(world, ticks, request, [&] {
        account.follow();
        chronicle.follow();
    });

    account.print();
    if (is_crowd) {
        fmt::print("\n");
        chronicle.print();
    }
    const uint32_t tick = world.info().tick;
    fmt::print("\nAt {} ({}, hash {})\n\n", game_time(tick, start.tick_rate), counted(tick, "tick"),
               hash_text(world.hash()));
    print_roster(world);
    fmt::print("\nCost\n\n");
    timing.print();
}

Exit run(const Request& request) {
    Host host(request.host);
    World world = host.make_world();
    ebt_load_options options = sized_for(request.npcs);
    options.has_seed = request.seed ? 1 : 0;
    options.seed = request.seed.value_or(0);
    world.load(request.scenario.value_or("ebertan"), options);

    const auto ticks = static_cast<uint32_t>(request.ticks.value_or(world.info().tick_limit));
    if (request.json) {
        play_for_a_program(world, ticks, request);
    } else {
        play_for_a_person(world, ticks, request);
    }
    return status_of(world);
}

} // namespace

Command run_command() {
    const auto request = std::make_shared<Request>();
    return {
        "run",
        "Play a scenario, and tell what happened and what it cost",
        {text_option("SCENARIO", "", request->scenario, "A file, or a shipped name (default: ebertan)"),
         number_option("--ticks", request->ticks, 0, UINT32_MAX, "Run exactly N ticks, not to the time limit"),
         number_option("--seed", request->seed, 0, UINT64_MAX, "In place of the scenario's seed"),
         number_option("--threads", request->host.threads, 1, 256,
                       "Any number gives the same world (default: 1)"),
         npcs_option(request->npcs),
         number_option("--warm-up", request->warm_up, 0, UINT32_MAX,
                       "Leave the first N ticks out of the timing"),
         text_option("--events", "FILE", request->events, "Write every event, as JSON Lines"),
         plugins_option(request->host), no_native_mods_flag(request->host), json_flag(request->json)},
        [request] { return run(*request); }};
}

} // namespace ebertan::cli
