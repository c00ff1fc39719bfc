#include "maps/map_files.hpp"

#include <bit>
#include <cmath>
#include <functional>
#include <random>

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

// Rolling ground, from 0 to 1.
double hills_at(int x, int z) {
    return 0.5 + 0.3 * std::sin(x / 17.0) * std::cos(z / 13.0) + 0.15 * std::sin((x + 2 * z) / 29.0);
}

template <class Bytes>
std::string raw_hills(int width, int depth, const Bytes& bytes_for) {
    std::string bytes;
    for (int cell = 0; cell < width * depth; ++cell) {
        bytes += bytes_for(static_cast<int>(hills_at(cell % width, cell / width) * 65535));
    }
    return bytes;
}

std::string in_one_byte(int height) {
    return bytes_of({height / 256});
}

std::string low_byte_first(int height) {
    return bytes_of({height % 256, height / 256});
}

std::string high_byte_first(int height) {
    return bytes_of({height / 256, height % 256});
}

template <class Word>
std::string bytes_of_word(Word word) {
    std::string bytes;
    for (size_t byte = 0; byte < sizeof(word); ++byte) {
        bytes += static_cast<char>(word >> (8 * byte));
    }
    return bytes;
}

std::string as_float(float height) {
    return bytes_of_word(std::bit_cast<uint32_t>(height));
}

std::string as_share(int height) {
    return as_float(static_cast<float>(height) / 65535);
}

std::string below_and_above_zero(int height) {
    return bytes_of_word(static_cast<uint16_t>(height / 32 - 600));
}

std::string advice(const std::string& bytes, const std::string& name = "hill.raw") {
    const std::string fault = fault_of(bytes, {}, name);
    const size_t start = fault.find("give ");
    return start == std::string::npos ? fault : fault.substr(start, fault.find(" in <Map>") - start);
}

} // namespace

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
    CHECK(map_of(bytes, {.raw_width = 3, .raw_order = ByteOrder::Big}).samples == Samples{1, 2, 3});
    CHECK(map_of(bytes, {.raw_depth = 3, .raw_bits = 8}).width == 2);
    CHECK(map_of(bytes, {.raw_width = 3}, "hill.r16").depth == 1);
    CHECK(map_of(bytes, {.raw_width = 3}, "hill.r8").depth == 2);
}

TEST_CASE("a raw file that fits no layout, or two, is refused with the fix") {
    CHECK(contains(fault_of("abcdef", {.raw_width = 3}, "hill.raw"),
                   "could be 3 by 2 samples of 8 bits, or 3 by 1 samples of 16 bits; say which with rawBits"));
    CHECK(contains(fault_of("abcdef", {}, "hill.raw"),
                   "its 6 bytes are not a square of samples of 8 or 16 or 32 or 64 bits"));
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
    CHECK(contains(fault_of("abcd", {.raw_bits = 8, .raw_order = ByteOrder::Big}),
                   "samples of 8 bits have none"));
}

TEST_CASE("a raw file in the other byte order is refused until its order is given") {
    const std::string big = raw_hills(64, 64, high_byte_first);
    CHECK(fault_of(big, {}, "hill.r16") ==
          "hill.r16: it looks like 64 by 64, 16-bit big-endian, and not like 64 by 64, 16-bit little-endian, "
          "which "
          R"(is rougher. If so, give rawByteOrder="big" in <Map>, or --raw-byte-order big; )"
          R"(if not, rawByteOrder="little" in <Map>, or --raw-byte-order little)");
    CHECK(contains(fault_of(big, {.raw_width = 64, .raw_bits = 16}), R"(If so, give rawByteOrder="big")"));
    CHECK(map_of(big, {.raw_order = ByteOrder::Big}).samples ==
          map_of(raw_hills(64, 64, low_byte_first), {}, "hill.r16").samples);
    CHECK(fault_of(big, {.raw_order = ByteOrder::Little}) == "");
}

TEST_CASE("a raw file that only has the length of a square is refused until its size is given") {
    CHECK(advice(raw_hills(128, 64, in_one_byte)) == R"(give rawWidth="128" rawBits="8")");
    CHECK(advice(raw_hills(64, 128, in_one_byte)) == R"(give rawWidth="64" rawBits="8")");
    CHECK(advice(raw_hills(256, 64, in_one_byte)) == R"(give rawWidth="256" rawBits="8")");
    CHECK(advice(raw_hills(128, 64, low_byte_first)) == R"(give rawWidth="128" rawBits="16")");
    CHECK(advice(raw_hills(64, 128, high_byte_first)) ==
          R"(give rawWidth="64" rawBits="16" rawByteOrder="big")");
    CHECK(map_of(raw_hills(128, 64, in_one_byte), {.raw_width = 128, .raw_bits = 8}).depth == 64);
    CHECK(map_of(raw_hills(128, 64, in_one_byte), {.raw_width = 64, .raw_bits = 16}).depth == 64);
}

TEST_CASE("a raw file that is deeper than it is wide is refused until its width is given") {
    CHECK(advice(raw_hills(128, 512, low_byte_first), "hill.r16") == R"(give rawWidth="128" rawBits="16")");
    CHECK(advice(raw_hills(64, 128, [](int height) { return low_byte_first(height / 256 * 257); })) ==
          R"(give rawWidth="64" rawBits="16")");
    CHECK(advice(raw_hills(32, 512, in_one_byte)) == R"(give rawWidth="32" rawBits="8")");
    CHECK(advice(raw_hills(64, 144, low_byte_first)) == R"(give rawWidth="64" rawBits="16")");
    CHECK(advice(raw_hills(64, 256, as_share), "hill.r32") == R"(give rawWidth="64" rawBits="32")");
    CHECK(map_of(raw_hills(128, 512, low_byte_first), {.raw_width = 128}, "hill.r16").depth == 512);
}

TEST_CASE(
    "a true raw square is taken, though it repeats, has ridges from west to east, or is a grid of walls") {
    const std::vector<double (*)(int, int)> grounds{
        [](int x, int z) { return hills_at(x % 64, z); },
        [](int x, int z) { return 0.5 + 0.4 * std::sin(z / 5.0) + 0.03 * std::sin(x / 7.0); },
        [](int x, int z) { return 0.5 + 0.2 * std::sin(x / 2.5) + 0.2 * std::sin(z / 1.3); },
        [](int x, int z) { return x % 16 == 3 || z % 16 == 3 ? 0.251 : 0; }};
    for (const auto ground : grounds) {
        std::string bytes;
        for (int cell = 0; cell < 256 * 256; ++cell) {
            bytes += low_byte_first(static_cast<int>(ground(cell % 256, cell / 256) * 65535));
        }
        CHECK(advice(bytes) == "");
    }
}

TEST_CASE("raw floats are read where the name, the size or an option says so, and else refused") {
    const std::string four = as_float(1.5F) + as_float(-20) + as_float(NAN) + as_float(-3.4e38F);
    for (const HeightMap& map :
         {map_of(four, {}, "hill.r32"), map_of(four, {.raw_width = 2, .raw_depth = 2}),
          map_of(four, {.raw_bits = 32}), map_of(four, {.raw_type = SampleType::Float})}) {
        CHECK(comparable(map.samples) == Samples{1.5, -20, -1, -1});
        CHECK(map.full_scale == 1);
    }
    CHECK(map_of(bytes_of({0x3F, 0xF8, 0, 0, 0, 0, 0, 0}), {.raw_bits = 64, .raw_order = ByteOrder::Big})
              .samples == Samples{1.5});
    CHECK(contains(fault_of(four, {.raw_bits = 16, .raw_type = SampleType::Float}), "floats have 32 or 64"));

    const auto as_double = [](int height) { return bytes_of_word(std::bit_cast<uint64_t>(height / 77.0)); };
    const auto as_whole = [](int height) { return bytes_of_word(static_cast<uint32_t>(height)); };
    CHECK(advice(raw_hills(65, 65, as_share)) == R"(give rawWidth="65" rawBits="32" rawType="float")");
    CHECK(advice(raw_hills(128, 64, as_share)) == R"(give rawWidth="128" rawBits="32" rawType="float")");
    CHECK(advice(raw_hills(9, 9, as_share)) == R"(give rawWidth="9" rawBits="32" rawType="float")");
    CHECK(advice(raw_hills(64, 64, [](int) { return as_float(10); })) ==
          R"(give rawWidth="64" rawBits="32" rawType="float")");
    CHECK(advice(raw_hills(65, 65, as_double)) == R"(give rawWidth="65" rawBits="64" rawType="float")");
    CHECK(advice(raw_hills(65, 65, as_whole), "hill.r32") == R"(give rawType="unsigned")");
}

TEST_CASE("signed raw samples are read where the name or an option says so, and else refused") {
    CHECK(comparable(map_of(bytes_of({0, 5, 255, 254, 128, 0, 1, 0}), {}, "N45E006.hgt").samples) ==
          Samples{5, -2, -1, 256});
    CHECK(map_of(bytes_of({254}), {.raw_bits = 8, .raw_type = SampleType::Signed}).samples == Samples{-2});

    const std::string coast = raw_hills(64, 64, below_and_above_zero);
    CHECK(advice(coast) == R"(give rawType="signed")");
    CHECK(std::ranges::min(map_of(coast, {.raw_type = SampleType::Signed}).samples) < 0);
    CHECK(std::ranges::max(map_of(coast, {.raw_bits = 16, .raw_type = SampleType::Unsigned}).samples) > 65'000);
    const auto with_voids = [](int height) { return low_byte_first(height > 55'000 ? 32768 : height / 32); };
    CHECK(advice(raw_hills(64, 64, with_voids)) == R"(give rawType="signed")");
}

TEST_CASE("a raw ramp that wraps around is taken") {
    for (const int side : {128, 256}) {
        for (const ebt_cell slope : {ebt_cell{256, 1}, {1024, 1}, {257, 257 * side}, {251, 251 * side}}) {
            std::string bytes;
            for (int cell = 0; cell < side * side; ++cell) {
                bytes += low_byte_first((cell % side * slope.x + cell / side * slope.z) % 65536);
            }
            CHECK(fault_of(bytes, {}, "ramp.r16") == "");
        }
    }
}

TEST_CASE("a true raw square is taken, be it smooth, widened from 8 bits, level, a pattern or noise") {
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
    int counter = 0;
    const std::vector<std::function<std::string(int)>> forms{
        in_one_byte,
        low_byte_first,
        [](int height) { return bytes_of({height / 256, height / 256}); },
        [](int height) { return bytes_of({0, height / 256}); },
        [](int height) { return bytes_of({height / 256, 0}); },
        [](int height) { return low_byte_first(std::max(height, 55'000)); },
        [](int height) { return low_byte_first(height > 40'000 ? 65535 : 0); },
        [](int height) { return low_byte_first(height > 40'000 ? 65535 : height / 8); },
        [](int height) { return bytes_of({60 + height / 8192}); },
        [](int height) { return low_byte_first(height / 13'107 * 13'107); },
        [](int) { return bytes_of({7, 9}); },
        [&](int) { return bytes_of({counter++ % 256}); },
        [&](int) { return low_byte_first(static_cast<int>(random() % 65536)); }};
    for (const int side : {64, 128, 257}) {
        for (const auto& form : forms) {
            CHECK(map_of(raw_hills(side, side, form), {}, "hill.raw").width == side);
        }
    }
}
