#include "elementary.hpp"

#include "wide.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace ebertan::lua::elementary {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

// NOLINTBEGIN(modernize-use-std-numbers): these go on where those end
constexpr Wide log_of_two{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr std::array half_pi_parts{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110};
// NOLINTEND(modernize-use-std-numbers)
constexpr Wide half_pi{half_pi_parts[0], half_pi_parts[1]};

// 1 / first!, 1 / (first + step)!, and so on.
template <size_t Count>
constexpr std::array<Wide, Count> inverse_factorials(int first, int step) {
    std::array<Wide, Count> terms;
    Wide term = 1;
    int factor = 1;
    for (size_t index = 0; index < Count; ++index) {
        for (; factor <= first + static_cast<int>(index) * step; ++factor) {
            term = term / factor;
        }
        terms[index] = term;
    }
    return terms;
}

template <size_t Count>
constexpr std::array<Wide, Count> inverse_odd_numbers() {
    std::array<Wide, Count> terms;
    for (size_t index = 0; index < Count; ++index) {
        terms[index] = Wide(1) / static_cast<double>(2 * index + 1);
    }
    return terms;
}

// The later terms are so small that a double is enough for them.
template <size_t Count>
Wide polynomial(Wide variable, const std::array<Wide, Count>& terms) {
    constexpr size_t wide_terms = 3;
    double rest = 0;
    for (size_t index = Count; index-- > wide_terms;) {
        rest = rest * variable.high + terms[index].high;
    }
    Wide sum = rest;
    for (size_t index = wide_terms; index-- > 0;) {
        sum = sum * variable + terms[index];
    }
    return sum;
}

double nearest_whole(double number) {
    return std::floor(number + 0.5);
}

double wide_exp(Wide exponent) {
    static constexpr auto terms = inverse_factorials<16>(0, 1);
    constexpr double beyond_any_double = 750;
    if (std::abs(exponent.high) > beyond_any_double) {
        return exponent.high > 0 ? infinity : 0;
    }
    const double twos = nearest_whole(exponent.high / log_of_two.high);
    return std::ldexp(polynomial(exponent - log_of_two * twos, terms).high, static_cast<int>(twos));
}

// Of a finite number above 0.
Wide wide_log(double number) {
    static constexpr auto terms = inverse_odd_numbers<14>();
    int twos = 0;
    double fraction = std::frexp(number, &twos);
    if (fraction * fraction < 0.5) {
        fraction *= 2;
        --twos;
    }
    const Wide ratio = Wide(fraction - 1) / Wide::sum(fraction, 1);
    return log_of_two * twos + ratio * polynomial(ratio * ratio, terms) * 2;
}

bool has_wide_log(double number) {
    return number > 0 && number < infinity;
}

// The sine of an angle, after so many more quarter turns.
Wide wide_sin(double angle, int64_t quarters) {
    static constexpr auto sine_terms = inverse_factorials<10>(1, 2);
    static constexpr auto cosine_terms = inverse_factorials<11>(0, 2);
    constexpr double largest_reduced =
        0x1p80; // for which we have enough of pi. Beyond, doubles are turns apart
    if (!std::isfinite(angle)) {
        return no_number;
    }
    Wide rest = std::abs(angle) < largest_reduced ? angle : std::fmod(angle, 4 * half_pi.high);
    while (std::abs(rest.high) > 0.8) {
        const double whole = nearest_whole(rest.high / half_pi.high);
        for (const double part : half_pi_parts) {
            const Wide turned = Wide::product(whole, part);
            rest = rest - turned.high - turned.low;
        }
        quarters += static_cast<int64_t>(std::fmod(whole, 4));
    }
    const uint64_t quarter = static_cast<uint64_t>(quarters) % 4;
    const Wide square = -(rest * rest);
    const Wide value =
        quarter % 2 == 0 ? rest * polynomial(square, sine_terms) : polynomial(square, cosine_terms);
    return quarter < 2 ? value : -value;
}

// Of a point that is above the x axis or on it, with no coordinate beyond 1, and not at the origin.
double angle_of(Wide y, Wide x) {
    static constexpr auto terms = inverse_odd_numbers<26>();
    constexpr double eighth_of_a_half_turn = 0.4142; // as a slope
    const Wide across = x.high < 0 ? -x : x;
    const bool is_steep = y.high > across.high;
    Wide slope = is_steep ? across / y : y / across;
    Wide angle = 0;
    if (slope.high > eighth_of_a_half_turn) {
        slope = (slope - 1) / (slope + 1);
        angle = half_pi * 0.5;
    }
    angle = angle + slope * polynomial(-(slope * slope), terms);
    if (is_steep) {
        angle = half_pi - angle;
    }
    return (x.high < 0 ? half_pi * 2 - angle : angle).high;
}

Wide other_side(double side) {
    return (Wide::sum(1, -side) * Wide::sum(1, side)).square_root();
}

double pow_of_magnitude(double magnitude, double exponent) {
    constexpr double too_large_for_any_base = 0x1p64;
    if (magnitude == 1) {
        return 1;
    }
    if (!has_wide_log(magnitude) || std::abs(exponent) > too_large_for_any_base) {
        return (magnitude > 1) == (exponent > 0) ? infinity : 0;
    }
    return exponent == 0.5 ? std::sqrt(magnitude) : wide_exp(wide_log(magnitude) * exponent);
}

} // namespace

double exp(double exponent) {
    return std::isnan(exponent) ? no_number : wide_exp(exponent);
}

double log(double number) {
    if (has_wide_log(number)) {
        return wide_log(number).high;
    }
    if (number == 0) {
        return -infinity;
    }
    return number > 0 ? infinity : no_number;
}

// As Lua has it, which has exact functions for two bases only.
double log(double number, double base) {
    const bool is_exact = (base == 2 || base == 10) && has_wide_log(number);
    return is_exact ? (wide_log(number) / wide_log(base)).high : log(number) / log(base);
}

double pow(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    const bool has_no_root = base < 0 && base > -infinity && std::floor(exponent) != exponent;
    if (std::isnan(base) || std::isnan(exponent) || has_no_root) {
        return no_number;
    }
    const double magnitude = pow_of_magnitude(std::abs(base), exponent);
    return std::signbit(base) && std::abs(std::fmod(exponent, 2)) == 1 ? -magnitude : magnitude;
}

double sin(double angle) {
    return wide_sin(angle, 0).high;
}

double cos(double angle) {
    return wide_sin(angle, 1).high;
}

double tan(double angle) {
    return (wide_sin(angle, 0) / wide_sin(angle, 1)).high;
}

double asin(double sine) {
    return std::abs(sine) <= 1 ? std::copysign(angle_of(std::abs(sine), other_side(sine)), sine) : no_number;
}

double acos(double cosine) {
    return std::abs(cosine) <= 1 ? angle_of(other_side(cosine), cosine) : no_number;
}

double atan2(double y, double x) {
    if (std::isnan(y) || std::isnan(x)) {
        return no_number;
    }
    const double larger = std::max(std::abs(y), std::abs(x));
    int twos = 0;
    std::frexp(larger, &twos);
    const auto scaled = [&](double coordinate) {
        return larger < infinity ? std::ldexp(coordinate, -twos)
                                 : std::copysign(std::isinf(coordinate) ? 1 : 0, coordinate);
    };
    return larger == 0 ? 0 : std::copysign(angle_of(std::abs(scaled(y)), scaled(x)), y);
}

} // namespace ebertan::lua::elementary
