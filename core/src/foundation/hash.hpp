#pragma once

#include "foundation/cell.hpp"

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace ebertan::core {

class Archive;

// The finaliser of SplitMix64: every bit of the input reaches every bit of the result.
constexpr uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

// The same on every platform. It notices accidents, not attacks.
class Hash {
public:
    constexpr Hash() = default;
    constexpr explicit Hash(uint64_t value) : value_(value) {}

    constexpr Hash& add(uint64_t bits) {
        value_ = scramble(value_ + 0x9e3779b97f4a7c15U + bits);
        return *this;
    }

    constexpr Hash& add(uint32_t high, uint32_t low) { return add(uint64_t{high} << 32U | low); }
    constexpr Hash& add_cell(Cell cell) {
        return add(static_cast<uint32_t>(cell.x), static_cast<uint32_t>(cell.z));
    }

    // Adding zero turns −0 into 0.
    constexpr Hash& add_number(float number) { return add(std::bit_cast<uint32_t>(number + 0.0F)); }

    constexpr Hash& add_text(std::string_view text) {
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
        return add(text.size());
    }

    [[nodiscard]] constexpr uint64_t value() const { return value_; }

private:
    uint64_t value_ = 0;
};

// A name with its hash. The world's hash takes names, never ids, as ids depend on the order of loading.
struct Label {
    explicit Label(std::string_view name = "") : text(name), hash(Hash().add_text(name).value()) {}

    std::string text;
    uint64_t hash;
};

} // namespace ebertan::core
