#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace ebertan::cli {

// A chart's axis. It is logarithmic, as the ways of writing a behaviour differ by hundreds of times.
class Scale {
public:
    // Spans those of the values that are above 0.
    explicit Scale(std::vector<double> values) {
        std::erase_if(values, [](double value) { return value <= 0; });
        const auto [least, most] =
            values.empty() ? std::ranges::minmax_result<double>{1, 1} : std::ranges::minmax(values);
        for (int exponent = static_cast<int>(std::floor(std::log10(least)));; ++exponent) {
            for (const double digit : {1, 2, 5}) {
                const double level = digit * std::pow(10, exponent);
                if (level <= least) {
                    levels_.clear();
                }
                levels_.push_back(level);
                if (levels_.size() > 1 && level >= most) {
                    return;
                }
            }
        }
    }

    // The numbers that start with 1, 2 or 5, from one end to the other.
    [[nodiscard]] const std::vector<double>& levels() const { return levels_; }

    // From 0 to 1.
    [[nodiscard]] double place_of(double value) const {
        return std::log(std::max(value / levels_.front(), 1.0)) / std::log(levels_.back() / levels_.front());
    }

private:
    std::vector<double> levels_;
};

} // namespace ebertan::cli
