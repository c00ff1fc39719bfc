// A number of about 106 bits, as the sum of two doubles. It needs a build that fuses no multiply with an add.
#pragma once

#include <cmath>

namespace ebertan::lua {

struct Wide {
    // NOLINTNEXTLINE(google-explicit-constructor): a double is one
    constexpr Wide(double nearest = 0, double remainder = 0) : high(nearest), low(remainder) {}

    static constexpr Wide sum(double left, double right) {
        const double rounded = left + right;
        const double from_right = rounded - left;
        return {rounded, (left - (rounded - from_right)) + (right - from_right)};
    }

    // Neither may be beyond 2^995.
    static constexpr Wide product(double left, double right) {
        const double rounded = left * right;
        const Wide first = halves(left);
        const Wide second = halves(right);
        return {rounded, (first.high * second.high - rounded) + first.high * second.low +
                             first.low * second.high + first.low * second.low};
    }

    constexpr Wide operator-() const { return {-high, -low}; }

    friend constexpr Wide operator+(Wide left, Wide right) {
        const Wide highs = sum(left.high, right.high);
        return sum(highs.high, highs.low + (left.low + right.low));
    }

    friend constexpr Wide operator-(Wide left, Wide right) { return left + -right; }

    friend constexpr Wide operator*(Wide left, Wide right) {
        const Wide highs = product(left.high, right.high);
        return sum(highs.high, highs.low + (left.high * right.low + left.low * right.high));
    }

    friend constexpr Wide operator/(Wide left, Wide right) {
        const double first = left.high / right.high;
        return sum(first, (left - right * first).high / right.high);
    }

    [[nodiscard]] Wide square_root() const {
        const double first = std::sqrt(high);
        return first == 0 ? Wide() : sum(first, (*this - product(first, first)).high / (2 * first));
    }

    double high;
    double low;

private:
    // Of 26 bits each, so that their products are exact.
    static constexpr Wide halves(double number) {
        const double spread = number * (0x1p27 + 1);
        const double upper = spread - (spread - number);
        return {upper, number - upper};
    }
};

} // namespace ebertan::lua
