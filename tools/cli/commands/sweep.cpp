#include "commands/commands.hpp"
#include "output/csv.hpp"
#include "output/progress.hpp"
#include "output/text.hpp"
#include "outputs.hpp"
#include "sweep/tally.hpp"
#include "utf8_path.hpp"
#include "whole_file.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

namespace ebertan::cli {
namespace {

struct SweepRequest {
    Sweep sweep;
    std::optional<uint64_t> threads;
    std::optional<std::string> csv;
    std::optional<std::string> header;
    Outputs outputs;
    HostSettings host;
    bool json = false;
};

Option seeds_option(Seeds& seeds) {
    auto take = [&seeds](std::string_view text) {
        const size_t dots = text.find("..");
        const auto first = number_in<uint64_t>(text.substr(0, dots));
        const auto last = dots == std::string_view::npos ? first : number_in<uint64_t>(text.substr(dots + 2));
        if (!first || !last || *last < *first || *last - *first >= UINT32_MAX) {
            throw UsageError(
                fmt::format(R"(--seeds takes a rising range such as 1..1000, of up to {} seeds, not "{}")",
                            UINT32_MAX, text));
        }
        seeds = {*first, *last};
    };
    return {"--seeds", "FIRST..LAST", "The seeds to play; both ends are included", std::move(take),
            Option::Use::Required};
}

// A range that follows another gets no header, so that their files concatenate into one table.
bool has_header(const SweepRequest& request) {
    return request.header ? *request.header == "yes" : request.sweep.seeds.first <= 1;
}

constexpr std::string_view fates_header = "seed,npc,won,survived,faulted,hp,state,death_tick,ticks,hash\n";

void write_fates(WholeFile& file, const Run& run, const std::vector<ebt_npc_info>& npcs) {
    const auto digit = [](bool truth) { return truth ? "1" : "0"; };
    for (size_t index = 0; index < npcs.size(); ++index) {
        const Fate& fate = run.fates.at(index);
        file.write(
            csv_line({std::to_string(run.seed), csv_text(npcs[index].name), digit(fate.won),
                      digit(fate.survived), digit(fate.faulted), fmt::format("{}", fate.hp),
                      csv_text(fate.state.c_str()), fate.death_tick == 0 ? "" : std::to_string(fate.death_tick),
                      std::to_string(run.ticks), hash_text(run.hash)}));
    }
}

Tally tally_seeds(Host& host, const World& start, const SweepRequest& request) {
    std::optional<WholeFile> csv;
    if (request.csv) {
        csv.emplace(utf8_path(*request.csv)).write(has_header(request) ? fates_header : "");
    }
    const std::vector<ebt_npc_info> npcs = start.npcs();
    Tally tally(start);
    Progress progress(request.sweep.seeds.count());
    play_seeds(host, request.sweep, request.threads, [&](const Run& run) {
        tally.add(run);
        if (csv) {
            write_fates(*csv, run, npcs);
        }
        progress.step();
    });
    if (csv) {
        csv->finish();
    }
    return tally;
}

Exit sweep_seeds(const SweepRequest& request) {
    expect_scenario(request.sweep.scenario);
    const Seeds seeds = request.sweep.seeds;
    Host host(request.host);
    World start = host.make_world();
    load_seed(start, request.sweep, seeds.first);
    request.outputs.spare(start.files_read());

    const Tally tally = tally_seeds(host, start, request);
    if (request.json) {
        tally.json().print();
    } else {
        fmt::print("{}: {}, with the seeds {} to {}\n", printable(start.info().title),
                   counted(seeds.count(), "run"), seeds.first, seeds.last);
        tally.print();
        if (request.csv && !request.header && !has_header(request)) {
            fmt::print("  {} has no header, so that it can follow the earlier seeds; --header yes adds one.\n",
                       printable(*request.csv));
        }
    }
    if (const auto& fault = tally.first_fault()) {
        complain("the first fault happened with " + *fault);
        return Exit::Faulted;
    }
    return host.status();
}

} // namespace

Command sweep_command() {
    const auto request = std::make_shared<SweepRequest>();
    return {"sweep",
            "Play a scenario with many seeds, and report how often each NPC wins and survives",
            {required_argument("SCENARIO", request->sweep.scenario, "A file, or a shipped name"),
             seeds_option(request->sweep.seeds), ticks_option(request->sweep.ticks),
             number_option("--threads", request->threads, 1, 256,
                           "How many threads to use; the results are the same (default: one for each core)"),
             npcs_option(request->sweep.npcs),
             request->outputs.option("--csv", Format::Table, request->csv, "Write a row for each seed and NPC"),
             choice_option("--header", {"yes", "no"}, request->header,
                           "Whether the CSV names its columns (default: if the first seed is 0 or 1)"),
             plugins_option(request->host), no_native_mods_flag(request->host), json_flag(request->json)},
            [request] { return sweep_seeds(*request); }};
}

} // namespace ebertan::cli
