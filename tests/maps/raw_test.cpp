#include "maps/map_files.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

TEST_CASE("a raw square's size and bits follow from its length") {
    CHECK(map_of("\1\2\3\4", {}, "hill.raw").samples == Samples{1, 2, 3, 4});
    CHECK(map_of("\1\2\3\4", {}, "hill.r8").full_scale == 255);
    const HeightMap deep = map_of(bytes_of({1, 0, 0, 1, 255, 255, 2, 1}), {}, "HILL.RAW");
    CHECK(deep.width == 2);
    CHECK(deep.full_scale == 65535);
    CHECK(deep.samples == Samples{1, 256, 65535, 258});
    CHECK(map_of("P5 1", {}, "hill.raw").samples == Samples{'P', '5', ' ', '1'});
}

TEST_CASE("a raw file's size, bits and byte order can be given") {
    const std::string bytes = bytes_of({0, 1, 0, 2, 0, 3});
    CHECK(map_of(bytes, {.raw_width = 3, .raw_depth = 2}).samples == Samples{0, 1, 0, 2, 0, 3});
    CHECK(map_of(bytes, {.raw_width = 3, .raw_depth = 1}).samples == Samples{256, 512, 768});
    CHECK(map_of(bytes, {.raw_width = 3, .raw_big_endian = true}).samples == Samples{1, 2, 3});
    CHECK(map_of(bytes, {.raw_depth = 3, .raw_bits = 8}).width == 2);
    CHECK(map_of(bytes, {.raw_width = 3}, "hill.r16").depth == 1);
    CHECK(map_of(bytes, {.raw_width = 3}, "hill.r8").depth == 2);
}

TEST_CASE("a raw file that fits no layout, or two, is refused with the fix") {
    CHECK(contains(fault_of("abcdef", {.raw_width = 3}, "hill.raw"),
                   "could be 3 by 2 samples of 8 bits, or 3 by 1 of 16; say which with rawBits"));
    CHECK(contains(fault_of("abcdef", {}, "hill.raw"),
                   "its 6 bytes are not a square of samples of 8 or 16 bits"));
    CHECK(contains(fault_of("abcd", {}, "hill.r16"), "give its size and bits with rawWidth"));
    CHECK(contains(fault_of("abc", {}, "hill.r16"), "its 3 bytes are not"));
    CHECK(contains(fault_of("", {}, "hill.raw"), "its 0 bytes are not"));
    CHECK(
        contains(fault_of("abcd", {.raw_width = UINT32_MAX, .raw_depth = UINT32_MAX}), "its 4 bytes are not"));
    CHECK(contains(fault_of("abcd", {}, "hill.jpg"), "A raw file is known by the extension"));
}

TEST_CASE("an option that the file's format has no use for is an error") {
    CHECK(contains(fault_of("P2 1 1 9 1", {Channel::Red}), "a channel is chosen, but this file is PGM"));
    CHECK(contains(fault_of("abcd", {Channel::Red}, "hill.raw"), "a channel is chosen, but this file is raw"));
    CHECK(contains(fault_of(png_of({1, 1, PNG_COLOR_TYPE_GRAY, 8, {1}}), {.raw_bits = 8}),
                   "but this file is PNG"));
    CHECK(contains(fault_of("abcd", {.raw_bits = 8, .raw_big_endian = true}), "samples of 8 bits have none"));
}
