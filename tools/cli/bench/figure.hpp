#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ebertan::cli {

// A time in nanoseconds, measured once in each repeat.
class Figure {
public:
    // Nothing for a repeat in which there was nothing to time.
    void add(std::optional<double> nanoseconds) { by_repeat_.push_back(nanoseconds); }

    [[nodiscard]] std::vector<double> samples() const;

    // A disturbed repeat does not move it.
    [[nodiscard]] std::optional<double> median() const { return at(0.5); }

    // `share` picks a percentile.
    [[nodiscard]] std::optional<double> at(double share) const;

    // "7.9 ns", "1,250 ns"
    [[nodiscard]] std::string text() const;

    // Half the width of the middle half of the repeats, against the median: "±3%". Empty if they are too few.
    [[nodiscard]] std::string spread() const;

    // Whether one of the two is clearly slower in more repeats than chance explains. Their repeats must have
    // been run in turns: each is held against its partner alone, so what slows both counts for nothing.
    [[nodiscard]] bool can_be_told_from(const Figure& other) const;

    // Whether they were both measured in enough repeats for that to show.
    [[nodiscard]] bool can_be_compared_with(const Figure& other) const;

private:
    std::vector<std::optional<double>> by_repeat_;
};

} // namespace ebertan::cli
