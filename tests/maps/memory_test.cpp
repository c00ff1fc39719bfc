#include "crowd/heap.hpp"
#include "maps/map_files.hpp"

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
