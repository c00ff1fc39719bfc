// The statistics of `bench`, on given numbers.
#include "bench/likeness.hpp"

#include <doctest/doctest.h>

namespace ebertan::cli {
namespace {

Figure figure_of(int repeats, const std::function<std::optional<double>(int)>& sample) {
    Figure figure;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        figure.add(sample(repeat));
    }
    return figure;
}

Figure steady(double nanoseconds, int repeats = 21) {
    return figure_of(repeats, [&](int /*repeat*/) { return nanoseconds; });
}

} // namespace

TEST_CASE("a figure is the median of its repeats, and its spread is their middle half") {
    const Figure figure = figure_of(21, [](int repeat) { return repeat == 0 ? 9000 : 60 - repeat; });
    CHECK(figure.text() == "50.0 ns");
    CHECK(middle_half(figure).text() == "[45,55]");
    CHECK(figure.spread() == "±10%");
    CHECK(steady(1249.6).text() == "1,250 ns");
    CHECK(steady(7, 3).spread().empty());

    const Figure none = figure_of(21, [](int /*repeat*/) { return std::nullopt; });
    CHECK(none.text() == "-");
    CHECK(middle_half(none).text() == "null");
}

TEST_CASE("figures are told apart from the sign test's published values for 5% on") {
    for (const auto& [repeats, least_wins] : {std::pair(6, 6), {10, 9}, {15, 12}, {21, 16}, {30, 21}}) {
        for (int wins = repeats / 2; wins <= repeats; ++wins) {
            CAPTURE(repeats);
            CAPTURE(wins);
            const Figure mostly_slow = figure_of(repeats, [&](int repeat) { return repeat < wins ? 20 : 5; });
            CHECK(mostly_slow.can_be_told_from(steady(10, repeats)) == (wins >= least_wins));
            CHECK(steady(10, repeats).can_be_told_from(mostly_slow) == (wins >= least_wins));
        }
    }
    CHECK(!steady(1, 5).can_be_told_from(steady(100, 5)));
}

TEST_CASE(
    "a small steady difference does not tell figures apart, and a drift of both does not hide a large one") {
    CHECK(!steady(100).can_be_told_from(steady(104)));
    CHECK(steady(100).can_be_told_from(steady(106)));
    const auto drifting = [](double factor) {
        return figure_of(21, [&](int repeat) { return factor * (10 + 10 * repeat); });
    };
    CHECK(drifting(1).can_be_told_from(drifting(1.1)));
}

TEST_CASE("a repeat without a time is left out, with its partner") {
    const Figure rising = figure_of(21, [](int repeat) { return 10 + repeat; });
    const Figure late =
        figure_of(21, [](int repeat) { return repeat < 10 ? std::nullopt : std::optional(10.0 + repeat); });
    CHECK(late.samples().size() == 11);
    CHECK(!late.can_be_told_from(rising));
    CHECK(late.can_be_compared_with(rising));
    CHECK(!steady(1, 5).can_be_compared_with(steady(100, 5)));
}

TEST_CASE("a row lists the others that it is too close to, for each figure") {
    std::array<Samples, 4> rows;
    rows[0].think = steady(10);
    rows[1].think = steady(10.2);
    rows[2].think = steady(20);
    rows[0].whole_think = rows[1].whole_think = rows[2].whole_think = steady(90);
    const std::vector<Rival> rivals{
        {4, "a", rows.data()}, {5, "b", &rows[1]}, {6, "c", &rows[2]}, {7, "idle", &rows[3]}};
    CHECK(too_close_to(rows[0], rivals).text() == R"({"think_ns":[5],"whole_think_ns":[5,6],"tick_ns":[]})");
    CHECK(too_close_to(rows[2], rivals).text() == R"({"think_ns":[],"whole_think_ns":[4,5],"tick_ns":[]})");
}

} // namespace ebertan::cli
