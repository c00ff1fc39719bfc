#include "measuring.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>

#include <fmt/format.h>

#ifdef __GLIBC__
#include <malloc.h>
#include <unistd.h>
#endif

namespace ebertan::bench {

double microseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> samples) {
    std::sort(samples.begin(), samples.end());
    return samples[samples.size() / 2];
}

std::vector<double> medians_in_turns(int rounds, const std::vector<std::function<void()>>& works) {
    std::vector<std::vector<double>> samples(works.size());
    for (int round = 0; round < rounds; ++round) {
        for (size_t work = 0; work < works.size(); ++work) {
            samples[work].push_back(microseconds(works[work]));
        }
    }
    std::vector<double> medians(works.size());
    std::ranges::transform(samples, medians.begin(), median);
    return medians;
}

Memory memory_in_use() {
#ifdef __GLIBC__
    malloc_trim(0);
    const struct mallinfo2 heap = mallinfo2();
    double all_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
    return {static_cast<double>(heap.uordblks + heap.hblkhd), resident_pages * getpagesize()};
#else
    return {};
#endif
}

World shipped_world(const char* scenario, uint32_t npcs, const char* behaviour) {
    const ebt_swap swap{sizeof(swap), "PatrolFSM", behaviour};
    World world({.size = sizeof(ebt_world_options), .reloadable = 1});
    world.load(scenario, {.size = sizeof(ebt_load_options),
                          .npc_count = npcs,
                          .swap_count = behaviour == nullptr ? 0U : 1U,
                          .swaps = &swap,
                          .swap_stride = sizeof(swap)});
    return world;
}

std::vector<ebt_body> moved_bodies(World& world) {
    const float seconds = 1 / static_cast<float>(world.info().tick_rate);
    std::vector<ebt_body> bodies;
    for (const ebt_steering& one : world.steering()) {
        const ebt_point at = world.npc(one.npc).position;
        bodies.push_back({sizeof(ebt_body),
                          one.npc,
                          {at.x + one.velocity.x * seconds, at.y + one.velocity.y * seconds,
                           at.z + one.velocity.z * seconds},
                          one.heading});
    }
    return bodies;
}

bool has_engine_of(std::string_view behaviour) {
    const size_t colon = behaviour.find(':');
    const World world;
    return colon == std::string_view::npos ||
           std::ranges::any_of(world.libraries(), [&](const ebt_library_info& library) {
               return library.id != nullptr && library.id == behaviour.substr(0, colon);
           });
}

std::string hilly_scenario(uint32_t side, const std::string& npcs) {
    return fmt::format(
        R"(<Scenario><Map width="{0}" depth="{0}" heightScale="16"><Terrain name="plain"/><Terrain name="scree" above="10"/>
        <Hills spacing="48"/><Scatter share="0.03" height="4"/></Map><Mover name="Walker" slopeCost="1"/><Navigation prepare="true"/>{1}</Scenario>)",
        side, npcs);
}

} // namespace ebertan::bench
