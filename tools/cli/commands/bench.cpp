#include "bench/bench.hpp"
#include "bench/ways.hpp"
#include "commands/commands.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

namespace ebertan::cli {
namespace {

Option kind_option(std::vector<std::string>& kinds) {
    auto take = [&kinds](const std::string& kind) {
        check_choice("--kind", kind_names(), kind);
        kinds.push_back(kind);
    };
    return {"--kind", "KIND", "Time only this kind, and inline for comparison; may be repeated",
            std::move(take), Option::Use::Repeated};
}

Option budget_option(std::optional<double>& budget) {
    auto take = [&budget](const std::string& text) {
        budget = number_in<double>(text);
        if (const bool in_range = budget && *budget > 0 && *budget <= 60'000; !in_range) {
            throw UsageError(
                fmt::format(R"(--budget-ms takes a number above 0 and up to 60000, not "{}")", text));
        }
    };
    return {"--budget-ms", "MS", "For a scenario: report how many NPCs fit in a tick this long (default: 2)",
            std::move(take)};
}

Exit bench(const BenchRequest& request) {
    if (request.scenario && (request.sweep || !request.kinds.empty())) {
        throw UsageError("--sweep and --kind are for the patrol machine, and take no scenario");
    }
    if (!request.scenario && request.budget_ms) {
        throw UsageError("--budget-ms needs a scenario, as in: ebertan bench patrol --budget-ms 2");
    }
    if (!request.scenario && !request.swaps.empty()) {
        throw UsageError("--swap needs a scenario, as in: ebertan bench patrol --swap PatrolFSM=patrol.lua");
    }
    if (request.scenario) {
        expect_scenario(*request.scenario);
    }
    return request.scenario ? bench_scenario(request) : bench_patrol(request);
}

} // namespace

Command bench_command() {
    const auto shared = std::make_shared<BenchRequest>();
    BenchRequest& request = *shared;
    return {"bench",
            "Time one machine written in every available way, or the behaviours of a scenario",
            {text_option("SCENARIO", "", request.scenario, "Time this scenario's behaviours instead"),
             npcs_option(request.npcs),
             number_option("--ticks", request.ticks, 1, 10'000'000, "Time at least N ticks of each world"),
             kind_option(request.kinds),
             flag("--sweep", request.sweep, "Also time other NPC counts and think intervals"),
             swap_option(request.swaps,
                         "For a scenario: time NEW beside OLD, written as for compare; may be repeated"),
             budget_option(request.budget_ms),
             request.outputs.option("--csv", Format::Table, request.csv, "Write the rows"),
             request.outputs.option("--svg", Format::Chart, request.svg, "Draw a chart"),
             plugins_option(request.host), no_native_mods_flag(request.host), json_flag(request.json)},
            [shared] { return bench(*shared); }};
}

} // namespace ebertan::cli
