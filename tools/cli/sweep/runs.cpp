#include "sweep/runs.hpp"

#include "output/text.hpp"

#ifndef EBERTAN_NO_TBB
#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#endif

#include <algorithm>
#include <unordered_map>

namespace ebertan::cli {
namespace {

// Without a story, a sole survivor wins.
ebt_npc winner_of(const World& world) {
    if (const ebt_world_info info = world.info(); info.story != nullptr) {
        return info.winner;
    }
    std::vector<ebt_npc_info> living = world.npcs();
    std::erase_if(living, [](const ebt_npc_info& npc) { return npc.alive == 0; });
    return living.size() == 1 ? living.front().npc : 0;
}

Run play_seed(World& world, const Sweep& sweep, uint64_t seed) {
    load_seed(world, sweep, seed);
    Run run{.seed = seed};
    std::unordered_map<ebt_npc, uint32_t> death_ticks;
    while (!is_over(world, sweep.ticks)) {
        world.tick();
        for (const ebt_event& event : world.events()) {
            if (event.type == EBT_EVENT_DEATH) {
                death_ticks[event.npc] = event.tick;
            } else if (event.type == EBT_EVENT_FAULT && !run.fault) {
                run.fault = event.text;
            }
        }
    }
    run.hash = world.hash();
    run.ticks = world.info().tick;
    const ebt_npc winner = winner_of(world);
    for (const ebt_npc_info& npc : world.npcs()) {
        run.fates.push_back({.state = or_empty(npc.state),
                             .hp = npc.hp,
                             .death_tick = death_ticks[npc.npc],
                             .won = npc.npc == winner,
                             .survived = npc.alive != 0,
                             .faulted = npc.fault != nullptr});
        if (npc.fault != nullptr && !run.fault) {
            run.fault = npc.fault;
        }
    }
    return run;
}

} // namespace

void load_seed(World& world, const Sweep& sweep, uint64_t seed) {
    ebt_load_options options = sized_for(sweep.npcs);
    options.has_seed = 1;
    options.seed = seed;
    world.load(sweep.scenario, options);
}

#ifdef EBERTAN_NO_TBB

void play_seeds(Host& host, const Sweep& sweep, std::optional<uint64_t> /*threads*/,
                const std::function<void(const Run&)>& take) {
    World world = host.make_world();
    for (uint64_t index = 0; index < sweep.seeds.count(); ++index) {
        take(play_seed(world, sweep, sweep.seeds.first + index));
    }
}

#else

void play_seeds(Host& host, const Sweep& sweep, std::optional<uint64_t> threads,
                const std::function<void(const Run&)>& take) {
    const size_t thread_count = threads.value_or(tbb::info::default_concurrency());
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, thread_count);
    tbb::enumerable_thread_specific<World> worlds([&] { return host.make_world(); });

    uint64_t started = 0;
    const auto next_seed = [&](tbb::flow_control& control) {
        if (started == sweep.seeds.count()) {
            control.stop();
            return sweep.seeds.last;
        }
        return sweep.seeds.first + started++;
    };
    const auto play = [&](uint64_t seed) { return play_seed(worlds.local(), sweep, seed); };

    // This many finished runs may wait for a long one, before the other threads fall idle.
    const size_t most_under_way = 16 * thread_count;
    tbb::task_arena(static_cast<int>(thread_count)).execute([&] {
        tbb::parallel_pipeline(most_under_way,
                               tbb::make_filter<void, uint64_t>(tbb::filter_mode::serial_in_order, next_seed) &
                                   tbb::make_filter<uint64_t, Run>(tbb::filter_mode::parallel, play) &
                                   tbb::make_filter<Run, void>(tbb::filter_mode::serial_in_order, take));
    });
}

#endif

} // namespace ebertan::cli
