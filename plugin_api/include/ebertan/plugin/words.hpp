// Builds the text of a reason without allocating. Part of <ebertan/plugin.hpp>.
#pragma once

#include <ebertan/plugin.h>

#include <array>
#include <charconv>
#include <cmath>
#include <string_view>
#include <type_traits>

namespace ebertan::detail {

class Words {
public:
    void add(std::string_view text) { length_ += text.copy(text_.data() + length_, room - length_); }
    void add(const char* text) { add(std::string_view(text == nullptr ? "" : text)); }

    // Prints at most one decimal place, in the same way in every locale.
    template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
    void add(Number number) {
        constexpr double largest = 1e15;
        const auto value = static_cast<double>(number);
        if (std::isnan(value) || std::abs(value) > largest) {
            add("?");
            return;
        }
        const long long tenths = std::llround(std::abs(value) * 10);
        add(value < 0 && tenths > 0 ? "-" : "");
        add_digits(tenths / 10);
        if (tenths % 10 != 0) {
            add(".");
            add_digits(tenths % 10);
        }
    }

    [[nodiscard]] const char* text() const { return text_.data(); }

private:
    // One byte more than the host keeps, so that the host can avoid cutting a UTF-8 character in two.
    static constexpr size_t room = EBT_REASON_BYTES + 1;

    void add_digits(long long whole) {
        std::array<char, 20> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), whole).ptr;
        add(std::string_view(digits.data(), static_cast<size_t>(end - digits.data())));
    }

    std::array<char, room + 1> text_{};
    size_t length_ = 0;
};

} // namespace ebertan::detail
