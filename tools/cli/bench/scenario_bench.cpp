#include "bench/bench.hpp"
#include "bench/computer.hpp"
#include "bench/scenario_report.hpp"

namespace ebertan::cli {

Exit bench_scenario(const BenchRequest& request) {
    constexpr double usual_budget_ms = 2;
    Host host(request.host);
    std::vector<Variant> variants;
    const auto add_variant = [&](const std::vector<Swap>& swaps) {
        Variant& variant = variants.emplace_back([&host, &request, swaps] {
            World world = host.make_world();
            load_swapped(world, request.scenario.value_or(""), sized_for(request.npcs), swaps);
            return world;
        });
        request.outputs.spare(variant.world.files_read());
    };
    add_variant({});
    if (!request.swaps.empty()) {
        add_variant(request.swaps);
    }
    BenchFiles files(request);
    const ShareOfCore share;
    measure_variants(variants, request.ticks);
    share.warn_if_low();

    const ScenarioReport report(variants, request.swaps, request.budget_ms.value_or(usual_budget_ms));
    if (request.json) {
        report.json().print();
    } else {
        report.print();
    }
    if (files.csv) {
        files.csv->finish(report.csv());
    }
    if (files.svg) {
        files.svg->finish(report.svg());
    }
    complain_of_fault(*report.world, "the figures are too low");
    if (report.swapped != nullptr) {
        complain_of_fault(*report.swapped, "with the swaps, the figures are too low");
    }
    return host.status();
}

} // namespace ebertan::cli
