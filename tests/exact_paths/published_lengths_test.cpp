#include "formats/maps/map_reader.hpp"
#include "ground/paths/exact_search.hpp"
#include "published_queries.hpp"
#include "support/folder.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::core;

TEST_CASE("every query of the Moving AI grids has its published length" *
          doctest::skip(!test::has_shared_data())) {
    size_t checked = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test::shared_data("grids"))) {
        const std::filesystem::path& path = entry.path();
        if (path.extension() != ".map") {
            continue;
        }
        CAPTURE(path);
        const Terrain terrain({.heights = read_height_map(path, Files(), {})});
        const StepGraph graph(terrain, {});
        ExactSearch search(graph);
        search.work_on_tables(UINT64_MAX);
        Steps steps;
        for (const bench::PublishedQuery& query : bench::published_queries(path)) {
            REQUIRE(search.find({query.from, query.to}, steps).found);
            REQUIRE(std::abs(graph.true_cost(query.from, steps) - query.length) < 0.006);
            ++checked;
        }
    }
    CHECK(checked > 10000);
}
