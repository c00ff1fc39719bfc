#include "maps/map_files.hpp"

#include <algorithm>
#include <sstream>

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

HeightMap map_at(const std::filesystem::path& path) {
    return read_height_map(path, Files(), {});
}

// Width, depth, least, most, and the sample at each of `cells`.
std::vector<float> summary(const HeightMap& map, const std::vector<Cell>& cells) {
    const auto [least, most] = std::minmax_element(map.samples.begin(), map.samples.end());
    std::vector<float> figures{static_cast<float>(map.width), static_cast<float>(map.depth), *least, *most};
    for (const Cell cell : cells) {
        figures.push_back(map.samples.at(static_cast<size_t>(cell.z) * map.width + cell.x));
    }
    return figures;
}

} // namespace

TEST_CASE("PngSuite's grey images give the samples that netpbm reads" * doctest::skip(!has_shared_data())) {
    std::istringstream table(read_file(shared_data("pngsuite/expected.tsv")));
    std::string name;
    std::getline(table, name);
    Samples expected(5);
    int rows = 0;
    while (table >> name >> expected[0] >> expected[1] >> expected[2] >> expected[3] >> expected[4]) {
        CHECK_MESSAGE(summary(map_at(shared_data("pngsuite") / name), {{5, 9}}) == expected, name);
        ++rows;
    }
    CHECK(table.eof());
    CHECK(rows > 40);
    CHECK(contains(failure_of([] { map_at(shared_data("pngsuite/basn3p08.png")); }), "colour picture"));
}

TEST_CASE("the height maps of real engines give their published samples" * doctest::skip(!has_shared_data())) {
    const auto folder = shared_data("heightmaps");
    const std::vector<Cell> cells{{0, 0}, {512, 512}, {256, 768}};
    CHECK(summary(map_at(folder / "raylib_heightmap.png"), {{0, 0}, {64, 64}, {32, 96}}) ==
          Samples{128, 128, 0, 255, 5, 196, 135});
    CHECK(summary(map_at(folder / "urho3d_HeightMap.png"), cells) == Samples{1025, 1025, 0, 253, 243, 0, 112});
    CHECK(summary(map_at(folder / "panda3d_heightfield.png"), cells) ==
          Samples{1024, 1024, 6312, 63555, 26676, 36211, 27772});
    const std::vector<Cell> small{{0, 0}, {128, 128}, {64, 192}};
    CHECK(summary(map_at(folder / "irrlicht_terrain-heightmap.bmp"), small) ==
          Samples{256, 256, 1, 251, 74, 69, 69});
    CHECK(summary(map_at(folder / "gameplay_heightmap_256x256.r16"), small) ==
          Samples{256, 256, 4500, 48308, 21914, 20121, 31243});
}

TEST_CASE("a surveyed gully gives its heights in metres" * doctest::skip(!has_shared_data())) {
    HeightMap map = map_at(shared_data("heightmaps/landlab_west_bijou_gully.asc"));
    CHECK(map.cell_size.value_or(0) == 3);
    CHECK(std::isnan(map.samples.at(0)));
    CHECK(map.samples.at(44 * 43 + 21) == doctest::Approx(1701.278).epsilon(3e-7));
    std::erase_if(map.samples, [](float sample) { return std::isnan(sample); });
    CHECK(summary(map, {}) == Samples{43, 89, 1680.7794F, 1725.4326F});
}

TEST_CASE("real ground that is saved raw is not taken for a square of other bits" *
          doctest::skip(!has_shared_data())) {
    for (const char* name : {"gameplay_heightmap_256x256.r16", "irrlicht_terrain-heightmap.bmp",
                             "raylib_heightmap.png", "panda3d_heightfield.png", "urho3d_HeightMap.png"}) {
        CAPTURE(std::string(name));
        const HeightMap map = map_at(shared_data("heightmaps") / name);
        const auto fault_with = [&](int width, int depth, size_t sample_size) {
            std::string bytes;
            for (int cell = 0; cell < width * depth; ++cell) {
                const float sample = map.samples[static_cast<size_t>(cell / width) * map.width + cell % width];
                const auto height = static_cast<int>(double{sample} * 65535 / map.full_scale);
                bytes += bytes_of({height % 256, height / 256}).substr(2 - sample_size);
            }
            return fault_of(bytes, {}, "hill.raw");
        };
        CHECK(fault_with(128, 128, 1) == "");
        CHECK(fault_with(128, 128, 2) == "");
        CHECK(contains(fault_with(128, 64, 1), "looks like 128 by 64, 8-bit"));
        CHECK(contains(fault_with(128, 64, 2), "looks like 128 by 64, 16-bit little"));
    }
}
