#include "commands/commands.hpp"
#include "output/text.hpp"
#include "run/play.hpp"
#include "swaps.hpp"

#include <fmt/core.h>

namespace ebertan::cli {
namespace {

struct Request {
    std::optional<std::string> scenario;
    std::optional<uint64_t> seed;
    std::optional<uint64_t> npcs;
    std::optional<std::string> load;
    std::vector<Swap> swaps;
    HostSettings host;
    PlaySettings play;
};

void check_against_save(const char* option, std::optional<uint64_t> asked, uint64_t saved) {
    if (asked && *asked != saved) {
        throw UsageError(fmt::format("{} {} contradicts the save, which has {}", option, *asked, saved));
    }
}

Exit run(const Request& request) {
    Host host(request.host);
    World world = host.make_world();
    ebt_load_options options = sized_for(request.npcs);
    options.has_seed = request.seed ? 1 : 0;
    options.seed = request.seed.value_or(0);
    options.save_file = request.load ? request.load->c_str() : nullptr;
    const std::string scenario = request.scenario ? *request.scenario : default_scenario(world);
    const LoadTime load = time_load(world, [&] { load_swapped(world, scenario, options, request.swaps); });
    if (request.load) {
        check_against_save("--seed", request.seed, world.info().seed);
        check_against_save("--npcs", request.npcs, world.info().npc_count);
    }
    check_outputs(request.play, world, request.load);
    return play(host, world, request.play, load);
}

} // namespace

Command run_command() {
    const auto request = std::make_shared<Request>();
    PlaySettings& play = request->play;
    return {"run",
            "Play a scenario, and tell what happened and what it cost",
            {text_option("SCENARIO", "", request->scenario, "A file, or a shipped name (default: ebertan)"),
             ticks_option(play.ticks),
             number_option("--seed", request->seed, 0, UINT64_MAX, "In place of the scenario's seed"),
             threads_option(request->host), npcs_option(request->npcs),
             number_option("--warm-up", play.warm_up, 0, UINT32_MAX,
                           "Leave the first N ticks out of the timing and the trace"),
             flag("--watch", request->host.reloadable, "Reload libraries and files as they change"),
             flag("--realtime", play.realtime, "Pace the ticks by the clock"),
             text_option("--save", "FILE", play.save, "Write the world at the end, or after Ctrl-C"),
             text_option("--load", "FILE", request->load, "Continue the scenario from a save"),
             swap_option(request->swaps, "Put one behaviour or script in another's place; may be repeated"),
             text_option("--record", "FILE", play.record, "Write a recording, for replay"), events_option(play),
             picture_option(play), trace_option(play, request->host), plugins_option(request->host),
             no_native_mods_flag(request->host), json_flag(play.json)},
            [request] { return run(*request); }};
}

} // namespace ebertan::cli
