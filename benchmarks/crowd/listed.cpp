// Loading a scenario that lists its NPCs one by one, as an editor would write it.
#include "growth.hpp"
#include "heap.hpp"
#include "parts.hpp"

#include <fmt/format.h>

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

std::vector<double> load_listed(World& world, uint32_t npcs) {
    const std::string text = listed_scenario(npcs);
    world.supply("listed/scenario.xml", text);
    world.supply("listed/characters/Listed.xml", "<NPC><Attributes hp='100'/></NPC>");
    release_free_pages(); // or else a small load would find them ready, and a large one not
    const std::clock_t start = std::clock();
    const double peak = peak_heap_growth([&] { world.load("listed/scenario.xml"); });
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    return {static_cast<double>(text.size()) / 1e6, milliseconds, peak / 1e6};
}

} // namespace

void measure_listed(const Plan& plan) {
    print_growth(plan, "Loading <NPC> elements", 3,
                 {{"the file", " MB"}, {"processor time", " ms"}, {"peak heap", " MB"}}, load_listed);
}

} // namespace ebertan::crowd
