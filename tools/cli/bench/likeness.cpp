#include "bench/likeness.hpp"

#include "output/text.hpp"

#include <fmt/format.h>

namespace ebertan::cli {
namespace {

bool are_close(const Figure& first, const Figure& second) {
    return first.can_be_compared_with(second) && !first.can_be_told_from(second);
}

} // namespace

Json too_close_to(const Samples& samples, std::span<const Rival> rivals) {
    Json::Object by_figure;
    for (const FigureKind& kind : figure_kinds) {
        Json::Array indices;
        for (const Rival& rival : rivals) {
            if (rival.samples != &samples && are_close(samples.*kind.figure, rival.samples->*kind.figure)) {
                indices.emplace_back(rival.index);
            }
        }
        by_figure.push_back({kind.key, indices});
    }
    return by_figure;
}

void print_close_decisions(std::span<const Rival> rivals) {
    std::string lines;
    for (size_t place = 0; place < rivals.size(); ++place) {
        std::string others;
        for (const Rival& later : rivals.subspan(place + 1)) {
            if (are_close(rivals[place].samples->think, later.samples->think)) {
                append_item(others, later.label, "; ");
            }
        }
        if (!others.empty()) {
            lines += fmt::format("  The decision of {} cannot be told apart from: {}\n",
                                 printable(rivals[place].label), printable(others));
        }
    }
    if (!lines.empty()) {
        fmt::print("\n{}", lines);
    }
}

} // namespace ebertan::cli
