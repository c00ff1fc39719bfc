// Loading a scenario that lists its NPCs one by one, as an editor would write it.
#include "heap.hpp"
#include "parts.hpp"

#include "host.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "run/timing.hpp"

#include <fmt/core.h>

#include <cmath>
#include <ctime>

namespace ebertan::crowd {
namespace {

// No two have the same position, parameters or task, and every tenth brings an object for tasks to name.
std::string listed_scenario(uint32_t npcs) {
    constexpr uint32_t spacing = 2;
    const auto columns = static_cast<uint32_t>(std::ceil(std::sqrt(npcs)));
    std::string text = fmt::format("<Scenario>\n<Map width='{0}' depth='{0}'/>\n", columns * spacing);
    for (uint32_t npc = 0; npc < npcs; ++npc) {
        const uint32_t x = npc % columns * spacing;
        const uint32_t z = npc / columns * spacing;
        if (npc % 10 == 0) {
            text += fmt::format("<Object name='Post{}' x='{}' z='{}'/>\n", npc / 10, x + 1, z + 1);
        }
        text += fmt::format("<NPC><Name>Guard{0}</Name><Character>Listed</Character><FSM>GuardFSM</FSM>"
                            "<Position><X>{1}</X><Z>{2}</Z></Position><Parameters round='{1} {2}; {3} {2}'/>"
                            "<Task><Place x='{3}' z='{2}'/><Place object='Post{4}'/></Task></NPC>\n",
                            npc, x, z, x + 1, npc / 10);
    }
    return text + "</Scenario>\n";
}

struct ListedLoads {
    void add_one(cli::Host& host) {
        World world = host.make_world();
        world.supply("listed/scenario.xml", text);
        world.supply("listed/characters/Listed.xml", "<NPC><Attributes hp='100'/></NPC>");
        release_free_pages(); // or else a small load would find them ready, and a large one not
        const std::clock_t start = std::clock();
        const double peak = peak_heap_growth([&] { world.load("listed/scenario.xml"); });
        milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        peak_megabytes.push_back(peak / 1e6);
        file_megabytes.push_back(static_cast<double>(text.size()) / 1e6);
    }

    uint32_t npcs;
    std::string text = listed_scenario(npcs);
    std::vector<double> file_megabytes = {};
    std::vector<double> milliseconds = {};
    std::vector<double> peak_megabytes = {};
};

} // namespace

void measure_listed(const Plan& plan) {
    constexpr int repeats = 3;
    fmt::print("Loading <NPC> elements: medians of {}\n\n", repeats);
    cli::Host host({});
    ListedLoads few{plan.few_npcs()};
    ListedLoads many{plan.npcs};
    for (int repeat = 0; repeat < repeats; ++repeat) {
        few.add_one(host);
        many.add_one(host);
    }
    cli::Table table({{""},
                      cli::numbers(cli::counted(few.npcs, "NPC")),
                      cli::numbers(cli::counted(many.npcs, "NPC")),
                      cli::numbers("ratio")});
    const auto add_row = [&](const char* what, std::vector<double> ListedLoads::* values, const char* unit) {
        const std::optional<double> of_few = cli::percentile(few.*values, 0.5);
        const std::optional<double> of_many = cli::percentile(many.*values, 0.5);
        table.add({what, cli::decimal(of_few, 1, unit), cli::decimal(of_many, 1, unit),
                   cli::decimal(cli::ratio(of_many, of_few), 2, "×")});
    };
    add_row("the file", &ListedLoads::file_megabytes, " MB");
    add_row("processor time", &ListedLoads::milliseconds, " ms");
    add_row("peak heap", &ListedLoads::peak_megabytes, " MB");
    table.print();
    fmt::print("\n");
}

} // namespace ebertan::crowd
