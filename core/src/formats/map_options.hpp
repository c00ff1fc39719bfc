#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ebertan::core {

// In the order of EBT_CHANNEL_*.
enum class Channel : uint8_t { Grey, Red, Green, Blue, Alpha };
inline constexpr std::array<std::string_view, 5> channel_names{"grey", "red", "green", "blue", "alpha"};

// What a map file does not say for itself. A number that is 0 is inferred.
struct MapOptions {
    Channel channel = Channel::Grey;
    uint32_t raw_width = 0;
    uint32_t raw_depth = 0;
    uint32_t raw_bits = 0; // 8 or 16
    bool raw_big_endian = false;

    [[nodiscard]] bool describes_raw() const {
        return raw_width != 0 || raw_depth != 0 || raw_bits != 0 || raw_big_endian;
    }

    void transfer(auto& archive) {
        archive(channel, raw_width, raw_depth, raw_bits, raw_big_endian);
        archive.require(channel <= Channel::Alpha && (raw_bits == 0 || raw_bits == 8 || raw_bits == 16));
    }
};

} // namespace ebertan::core
