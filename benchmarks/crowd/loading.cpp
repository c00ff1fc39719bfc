#include "heap.hpp"
#include "parts.hpp"

#include "host.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "run/timing.hpp"

#include <fmt/core.h>

namespace ebertan::crowd {
namespace {

struct Loads {
    void add_one(cli::Host& host) {
        World world = host.make_world();
        release_free_pages(); // or else a small load would find them ready, and a large one not
        const cli::LoadTime time = cli::time_load(world, [&] { world.load("crowd", cli::sized_for(npcs)); });
        world_ms.push_back(time.world_ms);
        path_tables_ms.push_back(time.path_tables_ms);
    }

    uint32_t npcs;
    std::vector<double> world_ms;
    std::vector<double> path_tables_ms;
};

} // namespace

void measure_loading(const Plan& plan) {
    constexpr int repeats = 5;
    fmt::print("Loading: medians of {}\n\n", repeats);
    cli::Host host({});
    Loads few{plan.few_npcs()};
    Loads many{plan.npcs};
    for (int repeat = 0; repeat < repeats; ++repeat) {
        few.add_one(host);
        many.add_one(host);
    }
    cli::Table table({{""},
                      cli::numbers(cli::counted(few.npcs, "NPC")),
                      cli::numbers(cli::counted(many.npcs, "NPC")),
                      cli::numbers("ratio")});
    const auto add_row = [&](const char* what, std::vector<double> Loads::* times) {
        const std::optional<double> of_few = cli::percentile(few.*times, 0.5);
        const std::optional<double> of_many = cli::percentile(many.*times, 0.5);
        table.add({what, cli::decimal(of_few, 1, " ms"), cli::decimal(of_many, 1, " ms"),
                   cli::decimal(cli::ratio(of_many, of_few), 2, "×")});
    };
    add_row("all but path tables", &Loads::world_ms);
    add_row("path tables", &Loads::path_tables_ms);
    table.print();
    fmt::print("\n");
}

} // namespace ebertan::crowd
