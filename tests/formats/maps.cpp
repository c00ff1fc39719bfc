#include "formats/desk.hpp"
#include "formats/map_reader.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>

#include <doctest/doctest.h>
#include <png.h>

using namespace ebertan::core;
using namespace ebertan::test;
using namespace std::string_literals;

namespace {

struct Picture {
    uint32_t width = 1;
    uint32_t depth = 1;
    int type = PNG_COLOR_TYPE_GRAY;
    int bits = 8;
    std::vector<png_byte> bytes; // with none, the file stops where they should start
    std::vector<png_color> palette = {};
    int interlace = PNG_INTERLACE_NONE;
};

std::string png_of(const Picture& picture) {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep bytes, size_t count) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(bytes, bytes + count);
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    png_set_IHDR(png, info, picture.width, picture.depth, picture.bits, picture.type, picture.interlace, 0, 0);
    if (!picture.palette.empty()) {
        png_set_PLTE(png, info, picture.palette.data(), static_cast<int>(picture.palette.size()));
    }
    png_set_gAMA(png, info, 1);
    png_write_info(png, info);
    if (picture.bytes.empty()) {
        file += "\0\0\0\2IDAT\x78\x9C"s;
    } else {
        for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
            for (size_t start = 0; start < picture.bytes.size(); start += png_get_rowbytes(png, info)) {
                png_write_row(png, &picture.bytes[start]);
            }
        }
        png_write_end(png, nullptr);
    }
    png_destroy_write_struct(&png, &info);
    return file;
}

HeightMap map_at(const std::filesystem::path& path) {
    return read_height_map(path, Files(), {});
}

HeightMap map_of(std::string_view bytes) {
    return map_at(Folder().write("map", bytes));
}

std::string fault_of(std::string_view bytes) {
    return failure_of([&] { map_of(bytes); });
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

using Samples = std::vector<float>;

} // namespace

TEST_CASE("PGM is read as text and as 8 or 16 bits, with comments") {
    const HeightMap text = map_of("P2 # a hill\r\n3 1\r\n#\r\n9\r\n0 4#top\n9");
    CHECK(text.width == 3);
    CHECK(text.full_scale == 9);
    CHECK(text.samples == Samples{0, 4, 9});
    CHECK(map_of("P5\n# c\n3 1\n255\n\n#\xFF").samples == Samples{10, 35, 255});
    CHECK(map_of("P5\r\n2 1\r\n255\r\n\1\2").samples == Samples{1, 2});
    CHECK(map_of("P5 1 2 65535\n\x01\x02\xFF\xFE").samples == Samples{258, 65534});
}

TEST_CASE("a PGM that disagrees with its header is refused") {
    CHECK(contains(fault_of("P2 2 2 9 1 2 3"), "ends before the 2 by 2 samples"));
    CHECK(contains(fault_of("P2 1 1 9 1 2"), "holds more than the 1 by 1 samples"));
    CHECK(contains(fault_of("P2 2 1 9\n1\n10"), R"(map:3: the sample "10" is out of range)"));
    CHECK(contains(fault_of("P2 2"), "ends before the depth"));
    CHECK(contains(fault_of("P2 0 1 9"), "each side must be from 1 to 16384"));
    CHECK(contains(fault_of("P5 16384 16384 255\nabc"), "ends before the 16384 by 16384 samples"));
    CHECK(contains(fault_of("P5 1 1 255\nab"), "holds more than"));
    CHECK(contains(fault_of("P5 1 1 9\na"), "the sample 97 is above the declared largest, 9"));
    CHECK(contains(fault_of("GIF89a"), "not a height map; the formats are PNG, PGM"));
}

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

TEST_CASE("a PNG that is cut short, damaged or lying is refused") {
    std::string file = png_of({2, 2, PNG_COLOR_TYPE_GRAY, 8, {1, 2, 3, 4}});
    for (size_t length = 4; length < file.size(); ++length) {
        CHECK(contains(fault_of(file.substr(0, length)), "the PNG is damaged: the file ends early"));
    }
    file[file.find("IDAT") + 8] ^= 1;
    CHECK(contains(fault_of(file), "the PNG is damaged"));
    CHECK(contains(fault_of(png_of({60000, 60000})), "60000 by 60000 cells; each side must be"));
    CHECK(contains(fault_of(png_of({16384, 16384})), "the file ends early"));
}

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
}

TEST_CASE("a Moving AI grid is level where it can be walked, and has no ground elsewhere") {
    for (const std::string_view text : {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.",
                                        "type octile\r\nwidth 4\r\nheight 2\r\nmap\r\n.GS@\r\nOTW.\r\n\r\n"}) {
        HeightMap map = map_of(text);
        CHECK(map.width == 4);
        std::ranges::replace_if(map.samples, [](float sample) { return std::isnan(sample); }, -1);
        CHECK(map.samples == std::vector<float>{0, 0, 0, -1, -1, -1, -1, 0});
    }
    const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
    CHECK(contains(fault_of(header + "..\n.x\n"), R"(map:6: unknown tile "x" in column 2)"));
    CHECK(contains(fault_of(header + "...\n..\n"), "map:5: this row has 3 cells, but the width is 2"));
    CHECK(contains(fault_of(header + "..\n"), "map:5: the file ends after 1 of its 2 rows"));
    CHECK(contains(fault_of(header + "..\n..\n..\n"), "map:7: the file holds more than the 2 rows"));
    CHECK(contains(fault_of("type octile\nheight -2\n"), R"(map:2: the height "-2" is out of range)"));
    CHECK(contains(fault_of("type octile\nheight 2\n"), "map:3: expected"));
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
