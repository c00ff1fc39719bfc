#include "workload.hpp"

#include "formats/maps/map_reader.hpp"
#include "ground/paths/regions.hpp"
#include "published_queries.hpp"

#include <random>

namespace ebertan::bench {
namespace {

using namespace core;

// The full range of heights is a quarter of the map's width, and a step may rise or fall by one cell.
MapDefinition read_map(const std::filesystem::path& path) {
    MapDefinition map;
    map.heights = read_height_map(path, Files(), {});
    map.height_scale = static_cast<float>(map.heights.width) / 4;
    return map;
}

MoverDefinition hill_walker() {
    return {.climb = 1.01F, .drop = 1.01F, .slope_cost = 2};
}

std::vector<Trip> sampled_trips(const std::filesystem::path& map, size_t count) {
    const std::vector<PublishedQuery> queries = published_queries(map);
    count = std::min(count, queries.size());
    std::vector<Trip> trips;
    for (size_t trip = 0; trip < count; ++trip) {
        const PublishedQuery& query = queries[(2 * trip + 1) * queries.size() / (2 * count)];
        trips.push_back({query.from, query.to});
    }
    return trips;
}

std::vector<Trip> random_trips(const StepGraph& graph, size_t count, std::optional<Cell> goal = std::nullopt) {
    // NOLINTNEXTLINE(bugprone-random-generator-seed): every run must time the same trips
    std::mt19937 random(1);
    const auto any_cell = [&] { return graph.grid().cell(random() % graph.grid().cell_count()); };
    const Regions regions(graph);
    std::vector<Trip> trips;
    for (size_t tries = 0; trips.size() < count && tries < 100 * count; ++tries) {
        const Trip trip{any_cell(), goal.value_or(any_cell())};
        if (graph.can_stand(trip.from) && graph.can_stand(trip.to) && !regions.rules_out(trip.from, trip.to)) {
            trips.push_back(trip);
        }
    }
    return trips;
}

} // namespace

Workload::Workload(const std::filesystem::path& map, size_t trip_count)
    : is_grid(map.extension() == ".map"), terrain(read_map(map)),
      graph(terrain, is_grid ? MoverDefinition{} : hill_walker()),
      trips(is_grid ? sampled_trips(map, trip_count) : random_trips(graph, trip_count)) {}

std::vector<Trip> Workload::trips_to_one_goal(size_t count) const {
    return random_trips(graph, count, trips[trips.size() / 2].to);
}

} // namespace ebertan::bench
