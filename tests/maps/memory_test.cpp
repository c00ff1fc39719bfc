#include "crowd/heap.hpp"
#include "formats/maps/map_reader.hpp"
#include "maps/map_files.hpp"
#include "support/folder.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

TEST_CASE("a small file that claims a vast map is refused before memory is taken") {
    for (const int32_t side : {10000, 16000, 60000}) {
        const auto size = static_cast<uint32_t>(side);
        const std::string sides = std::to_string(side) + ' ' + std::to_string(side);
        const std::string by = std::to_string(side) + " by " + std::to_string(side);
        const std::vector<std::string> files{
            png_of({size, size}),
            png_of({size, size, PNG_COLOR_TYPE_GRAY, 1, {}, {}, PNG_INTERLACE_ADAM7}),
            bmp_of({side, side, 24, "abcd"}),
            bmp_of({side, side, 8, bytes_of({0, 1}), {0}, 1}),
            "P2 " + sides + " 255 1 2 3",
            "P5 " + sides + " 255 abc",
            "ncols " + std::to_string(side) + " nrows " + std::to_string(side) + " cellsize 1 1 2 3"};
        for (const std::string& file : files) {
            const int64_t before = heap.peak_bytes = heap.live_bytes;
            const std::string fault = fault_of(file);
            const int64_t growth = heap.peak_bytes - before;
            CAPTURE(fault);
            CHECK(contains(fault, by));
            CHECK(growth < 16 * 1024);
        }
    }
}

TEST_CASE("a large file that holds a vast map is refused before it is read") {
    Folder folder;
    for (const auto& [name, header] : {std::pair{"vast.pgm", "P5 20000 20000 255 "}, {"vast.r8", ""}}) {
        const std::filesystem::path path = folder.write(name, header);
        std::filesystem::resize_file(path, std::filesystem::file_size(path) + 400'000'000);
        const int64_t before = heap.peak_bytes = heap.live_bytes;
        CHECK_THROWS_WITH(read_height_map(path, Files(), {}), doctest::Contains("20000 by 20000"));
        CHECK(heap.peak_bytes - before < 64 * 1024);
    }
    CHECK(read_height_map(folder.write("fair.r8", std::string(4'000'000, 'a')), Files(), {}).width == 2000);
}
