#include "commands/commands.hpp"
#include "host.hpp"
#include "output/progress.hpp"
#include "output/text.hpp"
#include "run/account.hpp"
#include "run/chronicle.hpp"
#include "run/event_file.hpp"
#include "run/roster.hpp"
#include "run/tale.hpp"
#include "run/timing.hpp"
#include "run/trail_picture.hpp"
#include "utf8_path.hpp"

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
    std::optional<std::string> picture;
    HostSettings host;
    bool json = false;
};

struct Outcome {
    Timing timing;
    bool faulted; // a behaviour, or the task script
};

bool has_fault(const World& world) {
    bool found = false;
    for (const ebt_event& event : world.events()) {
        found = found || event.type == EBT_EVENT_FAULT;
    }
    return found;
}

uint32_t most_ticks(const World& world, const Request& request) {
    return static_cast<uint32_t>(request.ticks.value_or(world.info().tick_limit));
}

// Writes the files that were asked for, and calls `watch` after each tick.
Outcome play(World& world, const Request& request, const std::function<void()>& watch) {
    std::optional<WholeFile> events;
    if (request.events) {
        events.emplace(utf8_path(*request.events));
    }
    Trails trails(world);
    Progress progress(most_ticks(world, request));
    Outcome outcome{Timing(world), status_of(world) == Exit::Faulted};
    while (!is_over(world, request.ticks)) {
        outcome.timing.tick();
        if (world.info().tick <= request.warm_up.value_or(0)) {
            outcome.timing = Timing(world);
        }
        outcome.faulted = outcome.faulted || has_fault(world);
        if (events) {
            write_events(world, *events);
        }
        if (request.picture) {
            trails.follow();
        }
        watch();
        progress.step();
    }
    if (events) {
        events->finish();
    }
    if (request.picture) {
        draw_trails(world, trails).save_png(utf8_path(*request.picture));
    }
    return outcome;
}

Outcome play_for_a_program(World& world, const Request& request) {
    Outcome outcome = play(world, request, [] {});
    const ebt_world_info end = world.info();
    Json(Json::Object{{"ticks", end.tick},
                      {"hash", hash_text(world.hash())},
                      {"winner", end.winner == 0 ? nullptr : world.npc(end.winner).name},
                      {"story", end.story},
                      {"npcs", roster_json(world)},
                      {"timing", outcome.timing.json()}})
        .print();
    return outcome;
}

Outcome play_as_a_tale(World& world, const Request& request) {
    Episodes episodes(world);
    Outcome outcome = play(world, request, [&] { episodes.follow(); });
    print_tale(world, episodes.leads(), episodes.finish());
    return outcome;
}

Outcome play_as_an_account(World& world, const Request& request) {
    const bool is_crowd = world.info().npc_count > 100;
    Account account(world, is_crowd ? 10 : 60);
    Chronicle chronicle(world, most_ticks(world, request));
    Outcome outcome = play(world, request, [&] {
        account.follow();
        chronicle.follow();
    });
    account.print();
    fmt::print("\n");
    if (is_crowd) {
        chronicle.print();
        fmt::print("\n");
    }
    return outcome;
}

Outcome play_for_a_person(World& world, const Request& request) {
    const ebt_world_info start = world.info();
    fmt::print("{}: {} on {} × {} cells, seed {}\n\n", printable(start.title), counted(start.npc_count, "NPC"),
               start.width, start.depth, start.seed);

    Outcome outcome = (start.story == nullptr ? play_as_an_account : play_as_a_tale)(world, request);

    const uint32_t tick = world.info().tick;
    fmt::print("At {} ({}, hash {})\n\n", game_time(tick, start.tick_rate), counted(tick, "tick"),
               hash_text(world.hash()));
    print_roster(world);
    fmt::print("\nCost\n\n");
    outcome.timing.print();
    return outcome;
}

bool has_loader(const World& world, std::string_view name) {
    for (uint32_t library = 0; library < world.libraries().size(); ++library) {
        for (const ebt_offer_info& offer : world.offers(library)) {
            if (std::string_view(offer.kind) == "loader" && std::string_view(offer.name).starts_with(name)) {
                return true;
            }
        }
    }
    return false;
}

std::string default_scenario(const World& world) {
    if (has_loader(world, "lua")) {
        return "ebertan";
    }
    complain(
        R"(warning: the default scenario has Lua scripts, and there is no Lua plugin; playing "movers" instead)");
    return "movers";
}

Exit run(const Request& request) {
    Host host(request.host);
    World world = host.make_world();
    ebt_load_options options = sized_for(request.npcs);
    options.has_seed = request.seed ? 1 : 0;
    options.seed = request.seed.value_or(0);
    world.load(request.scenario ? *request.scenario : default_scenario(world), options);

    const Outcome outcome = (request.json ? play_for_a_program : play_for_a_person)(world, request);
    return outcome.faulted ? Exit::Faulted : Exit::Done;
}

} // namespace

Command run_command() {
    const auto request = std::make_shared<Request>();
    return {"run",
            "Play a scenario, and tell what happened and what it cost",
            {text_option("SCENARIO", "", request->scenario, "A file, or a shipped name (default: ebertan)"),
             ticks_option(request->ticks),
             number_option("--seed", request->seed, 0, UINT64_MAX, "In place of the scenario's seed"),
             number_option("--threads", request->host.threads, 1, 256,
                           "Any number gives the same world (default: 1)"),
             npcs_option(request->npcs),
             number_option("--warm-up", request->warm_up, 0, UINT32_MAX,
                           "Leave the first N ticks out of the timing"),
             text_option("--events", "FILE", request->events, "Write every event, as JSON Lines"),
             text_option("--picture", "FILE.png", request->picture, "Draw the map, with trails and deaths"),
             plugins_option(request->host), no_native_mods_flag(request->host), json_flag(request->json)},
            [request] { return run(*request); }};
}

} // namespace ebertan::cli
