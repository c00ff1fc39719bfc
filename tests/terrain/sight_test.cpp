#include "ground/terrain/fan.hpp"
#include "ground/terrain/line.hpp"
#include "ground/terrain/sight.hpp"

#include <random>

#include <doctest/doctest.h>

using namespace ebertan::core;

namespace {

Terrain terrain_of(int32_t width, std::vector<float> heights) {
    MapDefinition map;
    map.heights = {width, static_cast<int32_t>(heights.size()) / width, 1, std::move(heights), ""};
    return Terrain(map);
}

} // namespace

TEST_CASE("a sample becomes a height by its share of the format's largest value") {
    MapDefinition map;
    map.heights = {2, 1, 255, {51, 255}, ""};
    map.height_scale = 4;
    CHECK(Terrain(map).height(Cell{0, 0}) == doctest::Approx(0.8));
    CHECK(Terrain(map).height(Cell{1, 0}) == 4);
}

TEST_CASE("a cell hides the target only if it rises above the line from eye to eye") {
    // Halfway from an eye at 2 to an eye at 6, the line is at 4.
    CHECK(line_of_sight(terrain_of(5, {0, 0, 4, 0, 4}), {{0, 0}, 2}, {{4, 0}, 2}));
    CHECK_FALSE(line_of_sight(terrain_of(5, {0, 0, 4.1F, 0, 4}), {{0, 0}, 2}, {{4, 0}, 2}));
    CHECK(line_of_sight(terrain_of(5, {0, 0, 4.1F, 0, 4}), {{0, 0}, 3}, {{4, 0}, 2}));
}

TEST_CASE("no line of sight crosses a diagonal wall, and one corner alone hides nothing") {
    constexpr int32_t side = 9;
    for (const bool leans_east : {false, true}) {
        const auto past_wall = [&](Cell cell) {
            return leans_east ? cell.x + cell.z - (side - 1) : cell.x - cell.z;
        };
        std::vector<float> heights;
        Grid{side, side}.whole().for_each([&](Cell cell) { heights.push_back(past_wall(cell) == 0 ? 10 : 0); });
        const Terrain terrain = terrain_of(side, heights);
        int wrong = 0;
        terrain.grid().whole().for_each([&](Cell from) {
            terrain.grid().whole().for_each([&](Cell to) {
                const int32_t sides = past_wall(from) * past_wall(to);
                wrong += sides != 0 && line_of_sight(terrain, {from, 2}, {to, 2}) != (sides > 0) ? 1 : 0;
            });
        });
        CHECK(wrong == 0);
    }
}

TEST_CASE("a line ends on its cell and never strays more than half a cell from the true one") {
    for (int32_t x = -9; x <= 9; ++x) {
        for (int32_t z = -9; z <= 9; ++z) {
            Line line({0, 0}, {x, z});
            for (int32_t step = 1; step <= line.steps(); ++step) {
                const Cell cell = line.advance();
                CHECK(2 * std::abs(cell.x * line.steps() - x * step) <= line.steps());
                CHECK(2 * std::abs(cell.z * line.steps() - z * step) <= line.steps());
            }
            CHECK(line.cell() == Cell{x, z});
        }
    }
}

TEST_CASE("a ray, alone or in a fan, reads the cells of the line between two eyes") {
    constexpr Grid grid{23, 19};
    std::mt19937 random(2);
    MapDefinition map;
    map.heights = {grid.width, grid.depth, 1, {}, ""};
    for (CellIndex cell = 0; cell < grid.cell_count(); ++cell) {
        map.heights.samples.push_back(static_cast<float>(random() % 4) /
                                      2); // in halves, so that many rays graze
        map.obstacle_heights.push_back(random() % 20 == 0 ? 3 : 0);
    }
    const Terrain terrain(map);
    const auto any_eye = [&] {
        const Cell cell = grid.cell(static_cast<CellIndex>(random() % grid.cell_count()));
        return Eye{cell, static_cast<float>(random() % 4) / 2};
    };
    const auto by_the_rule = [&](Eye from, Eye to) {
        if (grid.index(to.cell) < grid.index(from.cell)) {
            std::swap(from, to);
        }
        Line line(from.cell, to.cell);
        const float start = terrain.height(from.cell) + from.height;
        bool clear = true;
        for (int32_t step = 1; step <= line.steps(); ++step) {
            const float rise = (terrain.height(to.cell) + to.height - start) / static_cast<float>(line.steps());
            const Cell before = line.cell();
            const Cell cell = line.advance();
            if (cell.x != before.x && cell.z != before.z) {
                const float halfway = start + rise * (static_cast<float>(step) - 0.5F);
                clear = clear && (terrain.top({cell.x, before.z}) <= halfway ||
                                  terrain.top({before.x, cell.z}) <= halfway);
            }
            clear = clear && (cell == to.cell || terrain.top(cell) <= start + rise * static_cast<float>(step));
        }
        return clear;
    };
    uint32_t clear_rays = 0;
    for (uint32_t round = 0; round < 5000; ++round) {
        const Eye from = any_eye();
        Fan fan(terrain, from);
        uint32_t alone = 0;
        uint32_t expected = 0;
        for (uint32_t ray = 0; ray < round % (Fan::width + 1); ++ray) {
            const Eye to = any_eye();
            fan.add(to);
            alone |= (line_of_sight(terrain, from, to) ? 1U : 0U) << ray;
            expected |= (by_the_rule(from, to) ? 1U : 0U) << ray;
        }
        REQUIRE(alone == expected);
        REQUIRE(fan.cast() == expected);
        clear_rays += static_cast<uint32_t>(std::popcount(expected));
    }
    CHECK((clear_rays > 2000 && clear_rays < 18000));
}

TEST_CASE("A sees B exactly when B sees A") {
    constexpr int32_t side = 20;
    std::mt19937 random(1);
    std::vector<float> heights(size_t{side} * side);
    for (float& height : heights) {
        height = static_cast<float>(random() % 8 == 0 ? random() % 60 : random() % 15) / 10;
    }
    const Terrain terrain = terrain_of(side, heights);
    int seen = 0;
    int lopsided = 0;
    for (CellIndex first = 0; first < heights.size(); ++first) {
        for (CellIndex second = 0; second < first; ++second) {
            const Eye a{terrain.grid().cell(first), 1.7F};
            const Eye b{terrain.grid().cell(second), 1.7F};
            seen += line_of_sight(terrain, a, b) ? 1 : 0;
            lopsided += line_of_sight(terrain, a, b) != line_of_sight(terrain, b, a) ? 1 : 0;
        }
    }
    CHECK(lopsided == 0);
    CHECK(seen > 10000); // of 79,800 pairs, so both answers are common
    CHECK(seen < 70000);
}
