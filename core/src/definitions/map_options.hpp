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

// What a map file does not say for itself. A number that is 0 is inferred.
struct MapOptions {
    Channel channel = Channel::Grey;
    uint32_t raw_width = 0;
    uint32_t raw_depth = 0;
    uint32_t raw_bits = 0; // 8 or 16
    ByteOrder raw_order = ByteOrder::Unstated;

    [[nodiscard]] bool describes_raw() const {
        return raw_width != 0 || raw_depth != 0 || raw_bits != 0 || raw_order != ByteOrder::Unstated;
    }

    void transfer(auto& archive) {
        archive(channel, raw_width, raw_depth, raw_bits, raw_order);
        archive.require(channel <= Channel::Alpha && raw_order <= ByteOrder::Little &&
                        (raw_bits == 0 || raw_bits == 8 || raw_bits == 16));
    }
};

} // namespace ebertan::core
