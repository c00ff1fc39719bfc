#include "bench/figure.hpp"

#include "output/text.hpp"
#include "run/timing.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::cli {
namespace {

// Two worlds that run the same code differ steadily by a little, as their memory lies elsewhere.
constexpr double clearly_slower = 1.05;
constexpr double greatest_risk = 0.05;

// The sign test: the chance that either side of a fair coin comes up at least so often.
double chance_of(size_t wins, size_t throws) {
    double exactly = std::pow(0.5, throws);
    double sum = 0;
    for (size_t losses = 0; losses <= throws - wins; ++losses) {
        sum += exactly;
        exactly *= static_cast<double>(throws - losses) / static_cast<double>(losses + 1);
    }
    return 2 * sum;
}

// The repeats in which both were measured, and in how many the first was clearly slower or quicker.
struct Pairing {
    Pairing(const std::vector<std::optional<double>>& first, const std::vector<std::optional<double>>& second) {
        for (size_t repeat = 0; repeat < std::min(first.size(), second.size()); ++repeat) {
            const std::optional<double> mine = first[repeat];
            const std::optional<double> theirs = second[repeat];
            if (mine && theirs) {
                ++pairs;
                slower += *mine > clearly_slower * *theirs ? 1 : 0;
                quicker += *theirs > clearly_slower * *mine ? 1 : 0;
            }
        }
    }

    size_t pairs = 0;
    size_t slower = 0;
    size_t quicker = 0;
};

} // namespace

std::vector<double> Figure::samples() const {
    std::vector<double> samples;
    for (const std::optional<double>& sample : by_repeat_) {
        if (sample) {
            samples.push_back(*sample);
        }
    }
    return samples;
}

std::optional<double> Figure::at(double share) const {
    return percentile(samples(), share);
}

std::string Figure::text() const {
    const std::optional<double> value = median();
    return value && *value >= 100 ? grouped(static_cast<uint64_t>(std::llround(*value))) + " ns"
                                  : decimal(value, 1, " ns");
}

std::string Figure::spread() const {
    const std::optional<double> percent = ratio(50 * (at(0.75).value_or(0) - at(0.25).value_or(0)), median());
    constexpr size_t least_samples = 4;
    return percent && samples().size() >= least_samples ? "±" + decimal(percent, 0, "%") : "";
}

bool Figure::can_be_compared_with(const Figure& other) const {
    const size_t pairs = Pairing(by_repeat_, other.by_repeat_).pairs;
    return chance_of(pairs, pairs) <= greatest_risk;
}

bool Figure::can_be_told_from(const Figure& other) const {
    const Pairing pairing(by_repeat_, other.by_repeat_);
    return chance_of(std::max(pairing.slower, pairing.quicker), pairing.pairs) <= greatest_risk;
}

} // namespace ebertan::cli
