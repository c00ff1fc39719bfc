#include "run/play.hpp"

#include "interruption.hpp"
#include "output/text.hpp"
#include "run/account.hpp"
#include "run/chronicle.hpp"
#include "run/cost_report.hpp"
#include "run/player.hpp"
#include "run/roster.hpp"
#include "run/tale.hpp"
#include "run/wording.hpp"

#include <fmt/format.h>

namespace ebertan::cli {
namespace {

bool is_crowd(const World& world) {
    return world.info().npc_count > 100;
}

void play_for_a_program(Player& player, const World& world, const LoadTime& load) {
    player.play([] {});
    const ebt_world_info end = world.info();
    const Json winner = end.winner == 0 ? nullptr : player.census().npc(end.winner).name;
    Json::Object timing = player.timing().json();
    timing.push_back({"load_ms", Json::Object{{"world", load.world_ms}, {"path_tables", load.path_tables_ms}}});
    fmt::print(R"({{"ticks":{},"hash":"{}","winner":{},"story":{},"npcs":[)", end.tick, hash_text(world.hash()),
               winner.text(), Json(end.story).text());
    print_roster_items(world);
    fmt::print("],\"timing\":{}}}\n", Json(timing).text());
}

void end_commentary(const Player& player) {
    if (player.has_told_live()) {
        fmt::print("\nThe run, without its speech, logs and faults\n\n");
    }
}

void play_as_a_tale(Player& player, const World& /*world*/) {
    Episodes episodes(player.census(), player.is_realtime());
    player.play([&] { episodes.follow(); });
    end_commentary(player);
    print_tale(player.census(), episodes.leads(), episodes.finish());
}

void play_as_an_account(Player& player, const World& world) {
    Account account(player.census(), is_crowd(world) ? 5 : 60, player.is_realtime());
    Chronicle chronicle(world, player.most_ticks());
    player.play([&] {
        account.follow();
        chronicle.follow();
    });
    end_commentary(player);
    account.print();
    fmt::print("\n");
    if (is_crowd(world)) {
        chronicle.print();
        fmt::print("\n");
    }
}

void play_for_a_person(Player& player, const World& world, const LoadTime& load) {
    const ebt_world_info start = world.info();
    const std::string ground =
        start.width == 0 ? "with no map" : fmt::format("on {} × {} cells", start.width, start.depth);
    fmt::print("{}: {} {}, seed {}{}\n\n", printable(title_or_default(start.title)),
               counted(start.npc_count, "NPC"), ground, start.seed,
               start.tick == 0 ? "" : ", from " + game_time(start.tick, start.tick_rate));
    std::fflush(stdout);

    (start.story == nullptr ? play_as_an_account : play_as_a_tale)(player, world);

    const uint32_t tick = world.info().tick;
    fmt::print("At {} ({}, hash {})\n\n", game_time(tick, start.tick_rate), counted(tick, "tick"),
               hash_text(world.hash()));
    print_roster(world);
    fmt::print("\nCost\n\n");
    if (is_crowd(world)) {
        print_cost_fully(player.timing(), load);
    } else {
        print_cost_briefly(player.timing());
    }
}

} // namespace

Option events_option(PlaySettings& settings) {
    return settings.outputs.option("--events", Format::Events, settings.events,
                                   "Write every event, as JSON Lines");
}

Option picture_option(PlaySettings& settings) {
    return settings.outputs.option("--picture", Format::Picture, settings.picture,
                                   "Draw the map, with trails and deaths");
}

Option trace_option(PlaySettings& settings, HostSettings& host) {
    Option option = settings.outputs.option("--trace", Format::Trace, settings.trace,
                                            "Write each tick's phases and jobs, for Perfetto");
    option.take = [take = option.take, &host](const std::string& file) {
        take(file);
        host.traced = true;
    };
    return option;
}

Exit play(Host& host, World& world, const PlaySettings& settings, const LoadTime& load) {
    const bool starts_faulted = has_faulted_npc(world); // as a save may
    defer_interruptions();
    Player player(host, world, settings);
    if (settings.json) {
        play_for_a_program(player, world, load);
    } else {
        play_for_a_person(player, world, load);
    }
    if (!player.is_live()) {
        pass_on_interruption();
    }
    return starts_faulted ? Exit::Faulted : host.status();
}

} // namespace ebertan::cli
