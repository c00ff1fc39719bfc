#include "growth.hpp"
#include "heap.hpp"
#include "parts.hpp"

#include "host.hpp"
#include "run/timing.hpp"

namespace ebertan::crowd {
namespace {

std::vector<double> load_crowd(World& world, uint32_t npcs) {
    release_free_pages(); // or else a small load would find them ready, and a large one not
    const cli::LoadTime time = cli::time_load(world, [&] { world.load("crowd", cli::sized_for(npcs)); });
    return {time.world_ms, time.path_tables_ms};
}

} // namespace

void measure_loading(const Plan& plan) {
    print_growth(plan, "Loading", 5, {{"all but path tables", " ms"}, {"path tables", " ms"}}, load_crowd);
}

} // namespace ebertan::crowd
