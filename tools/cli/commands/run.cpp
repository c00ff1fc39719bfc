#include "commands/commands.hpp"
#include "output/messages.hpp"
#include "output/text.hpp"
#include "run/play.hpp"
#include "swaps.hpp"
#include "utf8_path.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

namespace ebertan::cli {
namespace {

struct Request {
    std::optional<std::string> scenario;
    std::optional<uint64_t> seed;
    std::optional<uint64_t> npcs;
    std::vector<Swap> swaps;
    HostSettings host;
    PlaySettings play;
};

void check_against_save(const char* option, std::optional<uint64_t> asked, uint64_t saved) {
    if (asked && *asked != saved) {
        throw UsageError(fmt::format("{} {} contradicts the save, which has {}", option, *asked, saved));
    }
}

void load_world(World& world, const Request& request) {
    const std::optional<std::string>& save = request.play.loaded_save;
    ebt_load_options options = sized_for(request.npcs);
    options.has_seed = request.seed ? 1 : 0;
    options.seed = request.seed.value_or(0);
    options.save_file = save ? save->c_str() : nullptr;
    try {
        load_swapped(world, request.scenario ? *request.scenario : default_scenario(world), options,
                     request.swaps);
    } catch (const Error& error) {
        if (!save || request.scenario || file_kind(utf8_path(*save)) != FileKind::Save) {
            throw;
        }
        throw std::runtime_error(message_of(error) + "\nnote: a save does not name its scenario" +
                                 advice_on(*save));
    }
}

Exit run(const Request& request) {
    if (request.scenario) {
        expect_scenario(*request.scenario);
    }
    if (request.play.loaded_save) {
        expect_file(*request.play.loaded_save, {FileKind::Save});
    }
    Host host(request.host);
    World world = host.make_world();
    const LoadTime load = time_load(world, [&] { load_world(world, request); });
    if (request.play.loaded_save) {
        check_against_save("--seed", request.seed, world.info().seed);
        check_against_save("--npcs", request.npcs, world.info().npc_count);
    }
    return play(host, world, request.play, load);
}

} // namespace

Command run_command() {
    const auto request = std::make_shared<Request>();
    PlaySettings& play = request->play;
    return {
        "run",
        "Play a scenario, and report what happened and what it cost",
        {text_option("SCENARIO", "", request->scenario, "A file, or a shipped name (default: ebertan)"),
         ticks_option(play.ticks),
         number_option("--seed", request->seed, 0, UINT64_MAX, "Use this seed instead of the scenario's"),
         threads_option(request->host), npcs_option(request->npcs),
         number_option("--warm-up", play.warm_up, 0, UINT32_MAX,
                       "Leave the first N ticks out of the timing and the trace"),
         flag("--watch", request->host.reloadable, "Reload libraries and files as they change"),
         flag("--realtime", play.realtime, "Run in real time, and print speech, logs and faults at once"),
         play.outputs.option("--save", Format::Save, play.save, "Save the world at the end, or after Ctrl-C"),
         text_option("--load", "FILE", play.loaded_save, "Continue the scenario from a save"),
         swap_option(request->swaps, "Replace the behaviour or script OLD with NEW; may be repeated"),
         play.outputs.option("--record", Format::Recording, play.record, "Write a recording, for replay"),
         events_option(play), picture_option(play), trace_option(play, request->host),
         plugins_option(request->host), no_native_mods_flag(request->host), json_flag(play.json)},
        [request] { return run(*request); }};
}

} // namespace ebertan::cli
