// A benchmark's figures as a picture.
#pragma once

#include "bench/samples.hpp"

#include <array>

namespace ebertan::cli {

struct Chart {
    struct Bar {
        std::string label;
        std::string kind; // decides the colour
        const Samples* samples;
        std::array<std::string, 2>
            notes; // under the chart's `columns`, after the whole think and the whole tick
    };

    // All groups of bars share one scale.
    struct Bars {
        std::string heading;
        std::vector<Bar> bars;
    };

    struct Line {
        std::string kind;
        std::vector<std::optional<double>> values; // one for each step
    };

    // On a scale of its own. These stand side by side, below the bars.
    struct Lines {
        std::string heading;
        std::vector<std::string> steps; // at least two
        std::vector<Line> lines;
    };

    [[nodiscard]] std::string svg() const;

    std::string title;
    std::string subtitle;
    std::string footer;
    std::array<std::string, 2> columns;
    std::vector<Bars> bars;
    std::vector<Lines> lines;
};

} // namespace ebertan::cli
