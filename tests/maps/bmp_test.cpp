#include "maps/map_files.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

constexpr uint32_t rle8 = 1;
constexpr uint32_t rle4 = 2;
constexpr uint32_t bit_fields = 3;

std::vector<uint32_t> tens() {
    return {0x0A0A0A, 0x141414, 0x1E1E1E, 0x282828};
}

Samples samples_of(const Bitmap& bitmap, Channel channel = Channel::Grey) {
    return map_of(bmp_of(bitmap), {channel}).samples;
}

} // namespace

TEST_CASE("a BMP with a palette gives its greys, under every header") {
    for (const uint32_t header : {12U, 16U, 40U, 52U, 56U, 64U, 108U, 124U}) {
        CAPTURE(header);
        const auto read = [&](uint32_t bits, std::initializer_list<int> pixels) {
            return samples_of({3, 2, bits, bytes_of(pixels), tens(), 0, {}, header});
        };
        CHECK(read(8, {0, 1, 2, 0, 3, 3, 1, 0}) == Samples{40, 40, 20, 10, 20, 30});
        CHECK(read(4, {0x01, 0x20, 0, 0, 0x33, 0x10, 0, 0}) == Samples{40, 40, 20, 10, 20, 30});
        CHECK(read(2, {0b00'01'10'00, 0, 0, 0, 0b11'11'01'00, 0, 0, 0}) == Samples{40, 40, 20, 10, 20, 30});
        CHECK(read(1, {0b0110'0000, 0, 0, 0, 0b1000'0000, 0, 0, 0}) == Samples{20, 10, 10, 10, 20, 20});
    }
}

TEST_CASE("a BMP's rows run from the bottom, unless its height is negative") {
    const std::string rows = bytes_of({1, 1, 1, 0, 2, 2, 2, 0});
    CHECK(samples_of({1, 2, 24, rows}) == Samples{2, 1});
    CHECK(samples_of({1, -2, 24, rows}) == Samples{1, 2});
}

TEST_CASE("a BMP's channels lie where its masks say") {
    const std::string pixel = bytes_of({1, 2, 3, 4});
    CHECK(contains(fault_of(bmp_of({1, 1, 24, pixel})), "this is a colour picture"));
    CHECK(samples_of({1, 1, 24, pixel}, Channel::Red) == Samples{3});
    CHECK(samples_of({1, 1, 32, pixel}, Channel::Blue) == Samples{1});
    CHECK(samples_of({1, 1, 32, pixel}, Channel::Alpha) == Samples{4});
    CHECK(contains(fault_of(bmp_of({1, 1, 24, pixel}), {Channel::Alpha}), "has no alpha channel"));

    const std::vector<uint32_t> rgba{0xFF000000, 0xFF0000, 0xFF00, 0xFF};
    CHECK(samples_of({1, 1, 32, pixel, {}, bit_fields, rgba, 124}, Channel::Red) == Samples{4});
    CHECK(samples_of({1, 1, 32, pixel, {}, bit_fields, rgba, 108}, Channel::Alpha) == Samples{1});

    const HeightMap five_bits = map_of(bmp_of({2, 1, 16, bytes_of({0xFF, 0x7F, 0x21, 0x04})}));
    CHECK(five_bits.samples == Samples{31, 1});
    CHECK(five_bits.full_scale == 31);
}

TEST_CASE("every grey is still grey when it is saved in 5-6-5 bits") {
    const std::vector<uint32_t> masks{0xF800, 0x07E0, 0x001F};
    for (int grey = 0; grey < 256; ++grey) {
        for (const auto& [five, six] :
             {std::pair(grey / 8, grey / 4), std::pair((grey * 31 + 127) / 255, (grey * 63 + 127) / 255)}) {
            const int pixel = five * 2048 + six * 32 + five;
            CHECK(samples_of({1, 1, 16, bytes_of({pixel % 256, pixel / 256, 0, 0}), {}, bit_fields, masks}) ==
                  Samples{static_cast<float>(six)});
        }
    }
    CHECK(contains(fault_of(bmp_of({1, 1, 16, bytes_of({0x60, 0, 0, 0}), {}, bit_fields, masks})),
                   "colour picture"));
}

TEST_CASE("a BMP's runs, absolute runs and jumps are followed") {
    const std::string eight = bytes_of({2, 1, 0, 3, 3, 2, 1, 0, 0, 0, 1, 3, 0, 2, 2, 1, 1, 2, 0, 1});
    CHECK(samples_of({5, 3, 8, eight, tens(), rle8}) ==
          Samples{10, 10, 10, 30, 10, 40, 10, 10, 10, 10, 20, 20, 40, 30, 20});

    const std::string four = bytes_of({5, 0x12, 0, 0, 0, 5, 0x32, 0x10, 0x30, 0, 0, 0, 0, 1});
    CHECK(samples_of({5, 2, 4, four, tens(), rle4}) == Samples{40, 30, 20, 10, 40, 20, 30, 20, 30, 20});

    // With the row's padding, and no mark at the end.
    CHECK(samples_of({3, 1, 8, bytes_of({4, 1}), tens(), rle8}) == Samples{20, 20, 20});
}

TEST_CASE("a BMP that is cut short anywhere is refused") {
    const std::string runs = bytes_of({4, 1, 0, 0, 0, 4, 0, 1, 2, 3});
    for (const std::string& file :
         {bmp_of({4, 2, 8, std::string(8, '\1'), tens()}), bmp_of({4, 2, 8, runs, tens(), rle8})}) {
        CHECK(fault_of(file).empty());
        for (size_t length = 18; length < file.size(); ++length) {
            CHECK(contains(fault_of(file.substr(0, length)), "the file ends"));
        }
    }
}

TEST_CASE("a BMP that contradicts itself, or is of a kind that is not supported, is refused") {
    const auto fault = [](const Bitmap& bitmap) { return fault_of(bmp_of(bitmap)); };
    const std::string row(4, '\0');
    CHECK(contains(fault({1, 1, 8, bytes_of({4, 0, 0, 0}), tens()}), "(0, 0) is colour 4 of a palette of 4"));
    CHECK(contains(fault({4, 1, 8, row + row, tens()}), "holds more than the 4 by 1 samples"));
    CHECK(contains(fault({4, 1, 8, bytes_of({5, 1, 0, 1}), tens(), rle8}),
                   "a compressed run goes outside its 4 by 1 pixels"));
    CHECK(contains(fault({4, 1, 8, bytes_of({4, 1, 0, 0, 1, 1}), tens(), rle8}),
                   "a compressed run goes outside"));
    CHECK(contains(fault({4, 1, 8, bytes_of({0, 2, 0, 9, 0, 1}), tens(), rle8}),
                   "a compressed run goes outside"));
    CHECK(contains(fault({1, 1, 24, row, {}, rle8}), "its compression cannot be used with pixels of 24 bits"));
    CHECK(
        contains(fault({1, 1, 16, row, {}, bit_fields, {0xF0F0, 2, 1}}), "0xf0f0 cannot be a channel's mask"));
    CHECK(contains(fault({1, 1, 16, row, {}, bit_fields, {6, 2, 1}}), "0x2 cannot be a channel's mask"));
    CHECK(contains(fault({1, 1, 24, row, {}, 4}), "not supported"));
    CHECK(contains(fault({1, 1, 64, row}), "pixels of 64 bits"));
    CHECK(contains(fault({-1, 1, 24, row}), "each side must be from 1"));
    CHECK(contains(fault({1, INT32_MIN, 24, row}), "each side must be from 1"));
}

TEST_CASE("a run-length BMP may have 1,024 pixels for each of its bytes") {
    const auto blank = [](int32_t rows) { return bmp_of({1024, rows, 8, bytes_of({0, 1}), {0}, rle8}); };
    const auto bytes = static_cast<int32_t>(blank(1).size());
    CHECK(map_of(blank(bytes)).depth == bytes);
    CHECK(contains(fault_of(blank(bytes + 1)), "bytes are too few for 1024 by"));
}
