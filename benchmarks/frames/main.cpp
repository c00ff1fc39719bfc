// The worst that paths do to a frame, and to an NPC that waits, with no setting.
//
//     bench_frames [frames] [routes] [loads] [SIDE...]
//
// With no part it runs them all, and with no side, maps of 512 and 2048.
#include "routes.hpp"
#include "troubles.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <numeric>
#include <set>

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

constexpr std::array crowds{200U, 2000U};

template <class Work>
double processor_ms(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// Of sorted figures.
template <class Figure>
Figure percentile(const std::vector<Figure>& figures, size_t percent) {
    return figures.empty() ? 0 : figures[(figures.size() * percent + 99) / 100 - 1];
}

std::string name_of(const Level& level) {
    return fmt::format("{} {}", level.side, level.is_hilly ? "hilly" : "flat");
}

void print_frames(const Level& level, uint32_t guards) {
    constexpr uint32_t tick_count = 1800;
    World world;
    level.load(world);
    Troubles troubles(level, world, guards);
    const double budget = 20'000 + 2 * static_cast<double>(world.npcs().size());
    std::vector<double> ticks;
    std::vector<double> full_ticks;
    double most_work = 0;
    while (ticks.size() < tick_count) {
        troubles.stir();
        ticks.push_back(processor_ms([&] { world.tick(); }));
        troubles.observe();
        const double work = static_cast<double>(world.info().path_work) / budget;
        most_work = std::max(most_work, work);
        if (work >= 0.9) {
            full_ticks.push_back(ticks.back());
        }
    }
    std::ranges::sort(full_ticks);
    const double worst = std::ranges::max(ticks);

    fmt::print("  {:<12}{:>7}{:>8.2f}x{:>9.2f}{:>9.2f}{:>9.2f}{:>8.2f}x{:>8}{:>10}{:>8}{:>8}\n", name_of(level),
               guards, most_work, std::reduce(ticks.begin(), ticks.end()) / tick_count,
               percentile(full_ticks, 50), worst, worst / percentile(full_ticks, 50), full_ticks.size(),
               percentile(troubles.waits(false), 99), percentile(troubles.waits(false), 100),
               percentile(troubles.waits(true), 100));
}

void print_routes(const Level& level, uint32_t guards) {
    const Excess excess = excess_of_walked_routes(level, guards);
    fmt::print("  {:<12}{:>7}{:>8.2f}%{:>8.2f}%\n", name_of(level), guards, 100 * excess.mean,
               100 * excess.worst);
}

// Exact tables are those that `prepare` built in 1.0.0. A mover's bytes are what a second one adds.
void print_load(const Level& level) {
    const auto bytes_of = [&](const World& world) {
        return static_cast<double>(world.profile().map_bytes) / level.side / level.side;
    };
    World usual;
    const double usual_time = processor_ms([&] { level.load(usual); });
    World twins;
    Level(level.side, level.is_hilly, "<Mover name='Twin' slopeCost='1'/>").load(twins);
    const double usual_bytes = bytes_of(twins) - bytes_of(usual);

    const Level exact_level(level.side, level.is_hilly, "<Navigation paths='exact'/>");
    World exact;
    const double exact_time = processor_ms([&] {
        exact_level.load(exact);
        exact.prepare_paths("Walker");
    });
    fmt::print("  {:<12}{:>9.0f}{:>9.0f}{:>8.2f}x{:>12.1f}{:>9.1f}\n", name_of(level), usual_time, exact_time,
               usual_time / exact_time, usual_bytes, bytes_of(exact) - bytes_of(usual) + usual_bytes);
}

void run(const std::vector<std::string>& words) {
    std::set<std::string> parts;
    std::vector<int32_t> sides;
    for (const std::string& word : words) {
        if (word == "frames" || word == "routes" || word == "loads") {
            parts.insert(word);
        } else if (const long side = std::strtol(word.c_str(), nullptr, 10); side >= 256 && side <= 10'000) {
            sides.push_back(static_cast<int32_t>(side));
        } else {
            throw std::runtime_error(
                "usage: bench_frames [frames] [routes] [loads] [SIDE...]\nA side is 256 to 10000 cells.");
        }
    }
    const auto table = [&](const char* part, const char* heading, auto print_rows) {
        if (!parts.empty() && !parts.contains(part)) {
            return;
        }
        fmt::print("{}\n", heading);
        for (const int32_t side : sides.empty() ? std::vector{512, 2048} : sides) {
            for (const bool is_hilly : {false, true}) {
                print_rows(Level(side, is_hilly));
                (void)std::fflush(stdout);
            }
        }
    };
    const auto for_each_crowd = [](auto print_row) {
        return [print_row](const Level& level) {
            for (const uint32_t guards : crowds) {
                print_row(level, guards);
            }
        };
    };
    table("frames",
          "A minute of troubles. A full tick spends nine tenths of its budget or more; waits are in ticks.\n"
          "  map          guards  budget  mean ms  full ms worst ms  / full    full  wait 99%    most   short",
          for_each_crowd(print_frames));
    table("routes", "Routes as they are walked, against the cheapest\n  map          guards     mean    worst",
          for_each_crowd(print_routes));
    table("loads",
          "A load with no setting, against one with exact tables prepared\n"
          "  map                ms    exact    times  bytes/cell    exact",
          print_load);
}

} // namespace
} // namespace ebertan::bench

int main(int count, char** arguments) {
    try {
        ebertan::bench::run({arguments + 1, arguments + count});
        return 0;
    } catch (const std::exception& error) {
        (void)std::fputs(error.what(), stderr);
        (void)std::fputs("\n", stderr);
        return 1;
    }
}
