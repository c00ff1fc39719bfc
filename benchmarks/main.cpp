// Times every method on the same trips, and prints each against textbook Boost.Graph.
#include "method.hpp"

#include <ctime>
#include <map>
#include <numeric>

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

namespace fs = std::filesystem;

constexpr size_t trips_on_grids = 150;
constexpr size_t trips_on_height_maps = 40;
constexpr size_t npcs_with_one_goal = 1000;

struct Measurement {
    double preparation = 0; // seconds
    double query = 0;       // seconds
    double nodes = 0;       // for each query
    double bytes = 0;       // for each cell
    std::vector<double> costs;
};

// Each method's speed against the textbook on each map of a kind.
using Speeds = std::map<std::string, std::vector<double>>;

std::map<std::string, Prepare>& methods() {
    static std::map<std::string, Prepare> all;
    return all;
}

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double checked_cost(const core::StepGraph& graph, const core::Trip& trip, const core::Steps& steps) {
    core::Cell cell = trip.from;
    auto step = steps.rbegin();
    for (; step != steps.rend() && graph.can_step(cell, *step); ++step) {
        cell = cell + core::direction_offsets[*step];
    }
    if (step != steps.rend() || cell != trip.to) {
        throw std::runtime_error(fmt::format("a method gave no legal path from ({}, {}) to ({}, {})",
                                             trip.from.x, trip.from.z, trip.to.x, trip.to.z));
    }
    return graph.true_cost(trip.from, steps);
}

// Each trip is asked once, as a second time would find its tables in the cache.
Measurement measure(const Workload& workload, Prepare make, std::span<const core::Trip> trips) {
    const double start = processor_seconds();
    const auto method = make(workload);
    const double prepared = processor_seconds();
    std::vector<core::Steps> paths(trips.size());
    double nodes = 0;
    for (size_t trip = 0; trip < paths.size(); ++trip) {
        nodes += method->find(trips[trip], paths[trip]);
    }
    const auto queries = static_cast<double>(trips.size());
    Measurement result{prepared - start, (processor_seconds() - prepared) / queries, nodes / queries,
                       static_cast<double>(method->bytes()) / workload.graph.grid().cell_count()};
    for (size_t trip = 0; trip < paths.size(); ++trip) {
        result.costs.push_back(checked_cost(workload.graph, trips[trip], paths[trip]));
    }
    return result;
}

void print_row(const std::string& name, const Measurement& row, const Measurement& textbook) {
    double mean = 0;
    double worst = 0;
    for (size_t trip = 0; trip < textbook.costs.size(); ++trip) {
        const double excess =
            textbook.costs[trip] == 0 ? 0 : 100 * (row.costs[trip] / textbook.costs[trip] - 1);
        mean += excess / static_cast<double>(textbook.costs.size());
        worst = std::max(worst, excess);
    }
    const auto if_known = [](double figure) { return figure == 0 ? "" : fmt::format("{:.0f}", figure); };
    fmt::print("  {:<20}{:>10.1f}{:>8.1f}x{:>9}{:>8.2f}%{:>7.2f}%{:>12.0f}{:>12.1f}{:>12}\n", name,
               row.query * 1e6, textbook.query / row.query, if_known(row.nodes), std::abs(mean), worst,
               row.preparation * 1e3, row.preparation / textbook.query, if_known(row.bytes));
}

// The textbook answers only the first few, as it takes about as long for each. The field's making is timed.
void run_one_goal(const Workload& workload, Speeds& speeds) {
    const std::vector<core::Trip> trips = workload.trips_to_one_goal(npcs_with_one_goal);
    const Measurement textbook = measure(workload, prepare_textbook,
                                         std::span(trips).first(std::min(trips.size(), trips_on_height_maps)));
    const Measurement row = measure(workload, prepare_flow_field, trips);
    print_row("one goal: textbook", textbook, textbook);
    print_row("one goal: field", row, textbook);
    speeds["one goal"].push_back(textbook.query / row.query);
}

void run_map(const fs::path& map, size_t trip_count, Speeds& speeds) {
    const Workload workload(map, trip_count);
    if (workload.trips.empty()) {
        throw std::runtime_error(fmt::format("{} has no trips to time", map.string()));
    }
    fmt::print("\n{}, {} x {}, {} trips\n", map.filename().string(), workload.graph.grid().width,
               workload.graph.grid().depth, workload.trips.size());
    fmt::print("  {:<20}{:>10}{:>9}{:>9}{:>9}{:>8}{:>12}{:>12}{:>12}\n", "", "us/query", "speed", "nodes",
               "extra", "worst", "prepare ms", "in queries", "bytes/cell");
    const Measurement textbook = measure(workload, prepare_textbook, workload.trips);
    print_row("textbook", textbook, textbook);
    for (const auto& [name, make] : methods()) {
        const Measurement row = measure(workload, make, workload.trips);
        print_row(name, row, textbook);
        speeds[name].push_back(textbook.query / row.query);
    }
    run_one_goal(workload, speeds);
}

void print_summary(const fs::path& folder, const Speeds& speeds) {
    for (const auto& [name, ratios] : speeds) {
        const double product = std::accumulate(ratios.begin(), ratios.end(), 1.0, std::multiplies<>());
        fmt::print("{}, {}: geometric mean {:.1f}x, least {:.1f}x\n", folder.filename().string(), name,
                   std::pow(product, 1 / static_cast<double>(ratios.size())),
                   *std::min_element(ratios.begin(), ratios.end()));
    }
}

// Returns how many maps it ran.
size_t run_folder(const fs::path& folder, const char* extension, size_t trip_count, std::span<char*> words) {
    std::vector<fs::path> maps;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const fs::path& map = entry.path();
        const auto is_in_name = [&](const char* word) {
            return map.filename().string().find(word) != std::string::npos;
        };
        if (map.extension() == extension &&
            (words.empty() || std::any_of(words.begin(), words.end(), is_in_name))) {
            maps.push_back(map);
        }
    }
    std::sort(maps.begin(), maps.end());
    Speeds speeds;
    for (const fs::path& map : maps) {
        run_map(map, trip_count, speeds);
        std::fflush(stdout);
    }
    fmt::print("\n");
    print_summary(folder, speeds);
    return maps.size();
}

void run(std::span<char*> arguments) {
    if (arguments.empty() || arguments[0][0] == '-') {
        throw std::runtime_error("usage: bench_paths DATA [WORD...]\nDATA holds grids/ and heightmaps/. Words "
                                 "choose the maps that have one in their name.");
    }
    const fs::path data = arguments[0];
    const size_t grids = run_folder(data / "grids", ".map", trips_on_grids, arguments.subspan(1));
    if (grids + run_folder(data / "heightmaps", ".png", trips_on_height_maps, arguments.subspan(1)) == 0) {
        throw std::runtime_error(fmt::format("no map in {} was chosen", data.string()));
    }
}

} // namespace

Registration::Registration(const char* name, Prepare make) noexcept {
    methods()[name] = make;
}

} // namespace ebertan::bench

int main(int count, char** arguments) {
    try {
        ebertan::bench::run({arguments + 1, arguments + count});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
