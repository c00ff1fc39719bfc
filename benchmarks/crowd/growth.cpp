#include "growth.hpp"

#include "host.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "run/timing.hpp"

#include <fmt/format.h>

namespace ebertan::crowd {

void print_growth(const Plan& plan, const char* title, int repeats, const std::vector<Figure>& figures,
                  MeasuredLoad load) {
    using Samples = std::vector<std::vector<double>>; // by figure, then by repeat
    fmt::print("{}: medians of {}\n\n", title, repeats);
    cli::Host host({});
    const auto add_load = [&](Samples& samples, uint32_t npcs) {
        World world = host.make_world();
        const std::vector<double> values = load(world, npcs);
        for (size_t figure = 0; figure < figures.size(); ++figure) {
            samples[figure].push_back(values.at(figure));
        }
    };
    Samples few(figures.size());
    Samples many(figures.size());
    for (int repeat = 0; repeat < repeats; ++repeat) {
        add_load(few, plan.few_npcs());
        add_load(many, plan.npcs);
    }
    cli::Table table({{""},
                      cli::numbers(cli::counted(plan.few_npcs(), "NPC")),
                      cli::numbers(cli::counted(plan.npcs, "NPC")),
                      cli::numbers("ratio")});
    for (size_t figure = 0; figure < figures.size(); ++figure) {
        const auto [name, unit] = figures[figure];
        const std::optional<double> of_few = cli::percentile(few[figure], 0.5);
        const std::optional<double> of_many = cli::percentile(many[figure], 0.5);
        table.add({name, cli::decimal(of_few, 1, unit), cli::decimal(of_many, 1, unit),
                   cli::decimal(cli::ratio(of_many, of_few), 2, "×")});
    }
    table.print();
    fmt::print("\n");
}

} // namespace ebertan::crowd
