#include "bench/chart.hpp"

#include "bench/scale.hpp"
#include "output/svg.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ebertan::cli {
namespace {

using Anchor = Svg::Anchor;

constexpr double page_width = 1000;
constexpr double margin = 32;

constexpr std::string_view ink = "#1f2933";
constexpr std::string_view pale_ink = "#6b7785";
constexpr std::string_view grid_colour = "#e4e7eb";

// Okabe and Ito's, which the colour-blind can tell apart, and greys for the yardsticks.
std::string_view colour_of_kind(std::string_view kind) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> colours{{{"bare", "#8c7b6b"},
                                                                                    {"inline", "#52606d"},
                                                                                    {"virtual", "#9aa5b1"},
                                                                                    {"plugin", "#0072b2"},
                                                                                    {"machine", "#d55e00"},
                                                                                    {"tree", "#f0e442"},
                                                                                    {"csharp", "#cc79a7"},
                                                                                    {"luajit", "#009e73"},
                                                                                    {"lua", "#e69f00"}}};
    const auto* found = std::ranges::find_if(colours, [&](const auto& pair) { return pair.first == kind; });
    return found == colours.end() ? "#56b4e9" : found->second;
}

std::string axis_number(double number) {
    return number < 1 ? fmt::format("{:g}", number) : grouped(static_cast<uint64_t>(std::llround(number)));
}

// Keeps the end, where the names of files differ.
std::string shortened(const std::string& label) {
    constexpr size_t most_bytes = 24;
    if (label.size() <= most_bytes) {
        return label;
    }
    const auto starts_character = [](char byte) { return (static_cast<uint8_t>(byte) & 0xC0U) != 0x80U; };
    return "…" +
           std::string(std::find_if(label.end() - most_bytes, label.end(), starts_character), label.end());
}

class BarPainter {
public:
    BarPainter(Svg& svg, const Chart& chart) : svg_(&svg), chart_(&chart), scale_(extents_of(chart)) {}

    // Returns its lower edge.
    [[nodiscard]] double paint(const Chart::Bars& group, double top) const {
        svg_->text({margin, top}, group.heading, {ink, 14, Anchor::Start, true});
        paint_notes({"whole think", "whole tick", chart_->columns[0], chart_->columns[1]}, top, pale_ink, 12);
        const double bottom = top + 14 + row_height * static_cast<double>(group.bars.size());
        paint_grid(top + 12, bottom + 2);
        double middle = top + 14 + row_height / 2;
        for (const Chart::Bar& bar : group.bars) {
            paint_bar(bar, middle);
            middle += row_height;
        }
        return bottom + 16;
    }

private:
    static constexpr double row_height = 28;
    static constexpr double left_edge = 200;
    static constexpr double full_width = 400;
    static constexpr double note_width = 80;

    // With room for even the shortest bar to show.
    static std::vector<double> extents_of(const Chart& chart) {
        std::vector<double> extents;
        for (const Chart::Bars& group : chart.bars) {
            for (const Chart::Bar& bar : group.bars) {
                extents.push_back(bar.samples->think.at(0.25).value_or(0) / 1.5);
                extents.push_back(bar.samples->think.at(0.75).value_or(0));
                extents.push_back(bar.samples->whole_think.median().value_or(0));
            }
        }
        return extents;
    }

    [[nodiscard]] double x_of(double nanoseconds) const {
        return left_edge + full_width * scale_.place_of(nanoseconds);
    }

    void paint_grid(double top, double bottom) const {
        for (const double level : scale_.levels()) {
            svg_->line({x_of(level), top}, {x_of(level), bottom}, grid_colour);
            svg_->text({x_of(level), bottom + 13}, axis_number(level), {pale_ink, 11, Anchor::Middle});
        }
    }

    void paint_notes(const std::array<std::string, 4>& notes, double baseline, std::string_view colour,
                     double size) const {
        double edge = page_width - margin - note_width * static_cast<double>(notes.size());
        for (const std::string& note : notes) {
            edge += note_width;
            svg_->text({edge, baseline}, note, {colour, size, Anchor::End});
        }
    }

    void paint_bar(const Chart::Bar& bar, double middle) const {
        const Samples& samples = *bar.samples;
        const std::string_view colour = colour_of_kind(bar.kind);
        const double baseline = middle + 2;
        const auto x_at = [&](double share) { return x_of(samples.think.at(share).value_or(0)); };
        svg_->text({left_edge - 10, baseline}, shortened(bar.label), {ink, 13, Anchor::End});
        svg_->box({left_edge, middle - 10}, {x_at(0.5) - left_edge, 15}, colour);
        svg_->box({left_edge, middle + 6}, {x_of(samples.whole_think.median().value_or(0)) - left_edge, 4},
                  colour);
        svg_->line({x_at(0.25), middle - 2.5}, {x_at(0.75), middle - 2.5}, ink, 1.5);
        svg_->text({x_at(0.75) + 7, baseline}, samples.think.text(), {ink});
        paint_notes({samples.whole_think.text(), samples.tick.text(), bar.notes[0], bar.notes[1]}, baseline,
                    ink, 13);
    }

    Svg* svg_;
    const Chart* chart_;
    Scale scale_;
};

class LinePainter {
public:
    static constexpr double height = 250;

    LinePainter(Svg& svg, const Chart::Lines& lines, Svg::Point corner, double width)
        : svg_(&svg), lines_(&lines), corner_(corner), left_(corner.x + 44), right_(corner.x + width - 76),
          scale_(values_of(lines)) {}

    void paint() const {
        svg_->text(corner_, lines_->heading, {ink, 12.5, Anchor::Start, true});
        for (const double level : scale_.levels()) {
            svg_->line({left_, y_of(level)}, {right_, y_of(level)}, grid_colour);
            svg_->text({left_ - 8, y_of(level) + 4}, axis_number(level), {pale_ink, 11, Anchor::End});
        }
        for (size_t step = 0; step < lines_->steps.size(); ++step) {
            svg_->text({x_of(step), corner_.y + height}, lines_->steps[step], {pale_ink, 11, Anchor::Middle});
        }
        std::vector<std::pair<double, std::string_view>> ends;
        for (const Chart::Line& line : lines_->lines) {
            if (const auto end = paint_line(line)) {
                ends.emplace_back(end->y, line.kind);
            }
        }
        // From the bottom up, each name gives way to the one below it.
        std::ranges::sort(ends, std::greater());
        double y = corner_.y + height - 2;
        for (const auto& [end, kind] : ends) {
            y = std::min(end + 4, y - 13);
            svg_->text({right_ + 10, y}, kind, {colour_of_kind(kind), 12, Anchor::Start, true});
        }
    }

private:
    static std::vector<double> values_of(const Chart::Lines& lines) {
        std::vector<double> values;
        for (const Chart::Line& line : lines.lines) {
            for (const std::optional<double>& value : line.values) {
                values.push_back(value.value_or(0));
            }
        }
        return values;
    }

    [[nodiscard]] double x_of(size_t step) const {
        return left_ +
               (right_ - left_) * static_cast<double>(step) / static_cast<double>(lines_->steps.size() - 1);
    }

    [[nodiscard]] double y_of(double value) const {
        return corner_.y + height - 20 - scale_.place_of(value) * (height - 42);
    }

    // Returns its last point.
    [[nodiscard]] std::optional<Svg::Point> paint_line(const Chart::Line& line) const {
        std::optional<Svg::Point> last;
        for (size_t step = 0; step < line.values.size(); ++step) {
            if (const double value = line.values[step].value_or(0); value > 0) {
                const Svg::Point point{x_of(step), y_of(value)};
                svg_->line(last.value_or(point), point, colour_of_kind(line.kind), 2);
                svg_->dot(point, 3.5, colour_of_kind(line.kind));
                last = point;
            }
        }
        return last;
    }

    Svg* svg_;
    const Chart::Lines* lines_;
    Svg::Point corner_;
    double left_;
    double right_;
    Scale scale_;
};

} // namespace

std::string Chart::svg() const {
    constexpr double gap = 36;
    Svg drawing;
    drawing.text({margin, 46}, title, {ink, 22, Anchor::Start, true});
    drawing.text({margin, 70}, subtitle, {pale_ink});
    double y = 76;
    const BarPainter painter(drawing, *this);
    for (const Bars& group : bars) {
        if (!group.bars.empty()) {
            y = painter.paint(group, y + gap);
        }
    }
    double x = margin;
    for (const Lines& panel : lines) {
        const double width = (page_width - 2 * margin) / static_cast<double>(lines.size());
        LinePainter(drawing, panel, {x, y + gap}, width).paint();
        x += width;
    }
    y += gap + (lines.empty() ? 0 : gap + LinePainter::height);
    drawing.text(
        {margin, y},
        "A thick bar is the decision, and its whisker the middle half of the repeats. A thin bar is the whole "
        "think, from senses to checked intent.",
        {pale_ink, 11});
    y += 16;
    drawing.text({margin, y}, "Scales are logarithmic. " + footer, {pale_ink, 11});
    return drawing.document({page_width, y + 22}, title);
}

} // namespace ebertan::cli
