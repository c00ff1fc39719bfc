#include "run/play.hpp"

#include "interruption.hpp"
#include "output/text.hpp"
#include "run/account.hpp"
#include "run/chronicle.hpp"
#include "run/cost_report.hpp"
#include "run/player.hpp"
#include "run/roster.hpp"
#include "run/tale.hpp"
#include "utf8_path.hpp"
#include "whole_file.hpp"
#include "wrong_file.hpp"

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

void play_as_a_tale(Player& player, const World& /*world*/) {
    Episodes episodes(player.census());
    player.play([&] { episodes.follow(); });
    print_tale(player.census(), episodes.leads(), episodes.finish());
}

void play_as_an_account(Player& player, const World& world) {
    Account account(player.census(), is_crowd(world) ? 5 : 60);
    Chronicle chronicle(world, player.most_ticks());
    player.play([&] {
        account.follow();
        chronicle.follow();
    });
    account.print();
    fmt::print("\n");
    if (is_crowd(world)) {
        chronicle.print();
        fmt::print("\n");
    }
}

void play_for_a_person(Player& player, const World& world, const LoadTime& load) {
    const ebt_world_info start = world.info();
    fmt::print("{}: {} on {} × {} cells, seed {}{}\n\n", printable(start.title),
               counted(start.npc_count, "NPC"), start.width, start.depth, start.seed,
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

void check_outputs(const PlaySettings& settings, const World& world) {
    const auto resolved = [](const std::string& name) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(utf8_path(name), ignored), ignored);
    };
    std::vector<std::filesystem::path> taken{resolved(world.info().scenario)};
    const auto claim = [&](const char* option, const std::optional<std::string>& name) {
        if (!name || is_stream(utf8_path(*name))) {
            return;
        }
        if (std::find(taken.begin(), taken.end(), resolved(*name)) != taken.end()) {
            throw UsageError(std::string(option) + " would write over " + *name + ", which is already in use");
        }
        taken.push_back(resolved(*name));
    };
    claim("--save", settings.save);
    if (settings.stored) {
        taken.push_back(resolved(*settings.stored));
    }
    claim("--record", settings.record);
    claim("--events", settings.events);
    claim("--picture", settings.picture);
    claim("--trace", settings.trace);
}

} // namespace

Option events_option(PlaySettings& settings) {
    return output_option("--events", "FILE", settings.events, "Write every event, as JSON Lines");
}

Option picture_option(PlaySettings& settings) {
    return output_option("--picture", "FILE.png", settings.picture, "Draw the map, with trails and deaths");
}

Option trace_option(PlaySettings& settings, HostSettings& host) {
    Option option =
        output_option("--trace", "FILE", settings.trace, "Write each tick's phases and jobs, for Perfetto");
    option.take = [take = option.take, &host](const std::string& file) {
        take(file);
        host.traced = true;
    };
    return option;
}

Exit play(Host& host, World& world, const PlaySettings& settings, const LoadTime& load) {
    check_outputs(settings, world);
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
    return player.has_faulted() ? Exit::Faulted : Exit::Done;
}

} // namespace ebertan::cli
