#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ebertan::core {

// In the order of EBT_CHANNEL_*.
enum class Channel : uint8_t { Grey, Red, Green, Blue, Alpha };
inline constexpr std::array<std::string_view, 5> channel_names{"grey", "red", "green", "blue", "alpha"};

// Unstated is taken for little, but only if the samples bear that out. Saves hold these numbers.
enum class ByteOrder : uint8_t { Unstated, Big, Little };

// In the order of EBT_SAMPLE_*. Unstated is taken for unsigned up to 16 bits, and for floats from 32, but only
// if the samples bear that out. Saves hold these numbers.
enum class SampleType : uint8_t { Unstated, Unsigned, Signed, Float };
inline constexpr std::array<std::string_view, 3> sample_type_names{"unsigned", "signed", "float"};

// Of one that is stated.
constexpr std::string_view name_of(SampleType type) {
    return sample_type_names.at(static_cast<size_t>(type) - 1);
}

constexpr bool is_sample_size(uint32_t bits) {
    return bits == 8 || bits == 16 || bits == 32 || bits == 64;
}

// What a map file does not say for itself. A number that is 0 is inferred.
struct MapOptions {
    Channel channel = Channel::Grey;
    uint32_t raw_width = 0;
    uint32_t raw_depth = 0;
    uint32_t raw_bits = 0;
    ByteOrder raw_order = ByteOrder::Unstated;
    SampleType raw_type = SampleType::Unstated;

    [[nodiscard]] bool describes_raw() const {
        return raw_width != 0 || raw_depth != 0 || raw_bits != 0 || raw_order != ByteOrder::Unstated ||
               raw_type != SampleType::Unstated;
    }

    void transfer(auto& archive) {
        uint32_t form = raw_bits | uint32_t{static_cast<uint8_t>(raw_type)} << 24U; // they share a word
        archive(channel, raw_width, raw_depth, form, raw_order);
        raw_bits = form & 0xFF'FFFFU;
        raw_type = static_cast<SampleType>(form >> 24U);
        archive.require(channel <= Channel::Alpha && raw_order <= ByteOrder::Little &&
                        raw_type <= SampleType::Float && (raw_bits == 0 || is_sample_size(raw_bits)));
    }
};

} // namespace ebertan::core
