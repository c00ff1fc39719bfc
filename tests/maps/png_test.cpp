#include "maps/map_files.hpp"

#include <numeric>

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

TEST_CASE("a grey PNG gives its raw samples, however it was saved") {
    CHECK(map_of(png_of({4, 1, PNG_COLOR_TYPE_GRAY, 2, {0b00'01'10'11}})).samples == Samples{0, 1, 2, 3});
    CHECK(map_of(png_of({4, 1, PNG_COLOR_TYPE_GRAY, 2, {0}})).full_scale == 3);
    CHECK(map_of(png_of({2, 1, PNG_COLOR_TYPE_GRAY_ALPHA, 8, {243, 0, 7, 99}})).samples == Samples{243, 7});
    CHECK(map_of(png_of({2, 1, PNG_COLOR_TYPE_RGB, 8, {5, 5, 5, 9, 9, 9}})).samples == Samples{5, 9});

    const HeightMap deep = map_of(png_of({1, 1, PNG_COLOR_TYPE_RGB_ALPHA, 16, {1, 2, 1, 2, 1, 2, 0, 0}}));
    CHECK(deep.samples == Samples{258});
    CHECK(deep.full_scale == 65535);

    const std::vector<png_color> palette{{200, 200, 200}, {255, 0, 0}, {30, 30, 30}};
    const HeightMap indexed = map_of(png_of({2, 1, PNG_COLOR_TYPE_PALETTE, 4, {0x20}, palette}));
    CHECK(indexed.samples == Samples{30, 200});
    CHECK(indexed.full_scale == 255);
}

TEST_CASE("an interlaced PNG of any size has each sample in its place") {
    for (uint32_t width = 1; width <= 9; ++width) {
        for (uint32_t depth = 1; depth <= 9; ++depth) {
            Picture picture{.width = width, .depth = depth, .interlace = PNG_INTERLACE_ADAM7};
            picture.bytes.resize(size_t{width} * depth);
            std::iota(picture.bytes.begin(), picture.bytes.end(), png_byte{1});
            CHECK(map_of(png_of(picture)).samples == Samples(picture.bytes.begin(), picture.bytes.end()));
        }
    }
}

TEST_CASE("a colour picture is refused as one") {
    CHECK(contains(fault_of(png_of({2, 1, PNG_COLOR_TYPE_RGB, 8, {5, 5, 5, 9, 9, 8}})),
                   "a colour picture, not a height map: the pixel at (1, 0)"));
}

TEST_CASE("a chosen channel of a PNG gives the samples") {
    const std::string rgba = png_of({1, 1, PNG_COLOR_TYPE_RGBA, 16, {1, 0, 2, 0, 3, 0, 4, 0}});
    CHECK(contains(fault_of(rgba), R"(choose it with channel="red" in <Map> or --channel red)"));
    CHECK(map_of(rgba, {Channel::Red}).samples == Samples{256});
    CHECK(map_of(rgba, {Channel::Green}).samples == Samples{512});
    CHECK(map_of(rgba, {Channel::Blue}).samples == Samples{768});
    CHECK(map_of(rgba, {Channel::Alpha}).samples == Samples{1024});
    CHECK(map_of(png_of({1, 1, PNG_COLOR_TYPE_GA, 8, {5, 9}}), {Channel::Alpha}).samples == Samples{9});
    CHECK(map_of(png_of({1, 1, PNG_COLOR_TYPE_PALETTE, 8, {0}, {{1, 2, 3}}}), {Channel::Blue}).samples ==
          Samples{3});
    CHECK(contains(fault_of(png_of({1, 1, PNG_COLOR_TYPE_RGB, 8, {1, 2, 3}}), {Channel::Alpha}),
                   "has no alpha channel"));
}

TEST_CASE("a PNG that is cut short, damaged or lying is refused") {
    std::string file = png_of({2, 2, PNG_COLOR_TYPE_GRAY, 8, {1, 2, 3, 4}});
    for (size_t length = 4; length < file.size(); ++length) {
        CHECK(contains(fault_of(file.substr(0, length)), "the PNG is damaged: the file ends early"));
    }
    file[file.find("IDAT") + 8] ^= 1;
    CHECK(contains(fault_of(file), "the PNG is damaged"));
    CHECK(contains(fault_of(png_of({60000, 60000})), "60000 by 60000 cells; each side must be"));
    CHECK(contains(fault_of(png_of({10000, 10000})), "ends before the 10000 by 10000 samples"));
    CHECK(contains(fault_of(png_of({10000, 10001})), "too many cells in a map; the most is 100000000"));
}

TEST_CASE_FIXTURE(Desk, "a terrain image of any colour type picks each cell's kind") {
    const auto painted_by = [&](const Picture& picture) {
        folder.write("paint.png", png_of(picture));
        return read(R"(<Map width="2" depth="1" terrain="paint.png"><Terrain name="plain"/>
            <Terrain name="water" colour="#3060c0"/><Terrain name="snow" colour="#ffffff"/></Map>)")
            .map.painted;
    };
    using Kinds = std::vector<TerrainKind>;
    const std::vector<png_byte> rgb{0x30, 0x60, 0xC0, 255, 255, 255};
    CHECK(painted_by({2, 1, PNG_COLOR_TYPE_RGB, 8, rgb}) == Kinds{1, 2});
    CHECK(painted_by({2, 1, PNG_COLOR_TYPE_RGB, 8, rgb, {}, PNG_INTERLACE_ADAM7}) == Kinds{1, 2});
    CHECK(painted_by({2, 1, PNG_COLOR_TYPE_RGBA, 8, {1, 2, 3, 0, 0x30, 0x60, 0xC0, 255}}) == Kinds{0, 1});
    CHECK(painted_by({2, 1, PNG_COLOR_TYPE_PALETTE, 1, {0x80}, {{0x30, 0x60, 0xC0}, {255, 255, 255}}}) ==
          Kinds{2, 1});
    CHECK(painted_by({2, 1, PNG_COLOR_TYPE_GRAY, 1, {0xC0}}) == Kinds{2, 2});
    CHECK(painted_by({2, 1, PNG_COLOR_TYPE_GA, 16, {255, 255, 255, 255, 9, 9, 0, 0}}) == Kinds{2, 0});

    painted_by({2, 1, PNG_COLOR_TYPE_RGB, 8, {255, 255, 255, 0x31, 0x60, 0xC0}});
    CHECK(
        errors() ==
        R"(scenario.xml:1: unknown colour #3160c0 at pixel (1, 0) of "paint.png"; the nearest kind is "water", #3060c0)");
    painted_by({1, 2, PNG_COLOR_TYPE_RGB, 8, rgb});
    CHECK(contains(errors(), "is 1 by 2 pixels, but the heights are 2 by 1"));
}
