#include "turns.hpp"

#include "heap.hpp"

#include "bench/patrol_world.hpp"
#include "bench/samples.hpp"
#include "output/progress.hpp"

namespace ebertan::crowd {
namespace {

// At the size and the age at which `bench` measures it.
World inline_patrol(cli::Host& host) {
    constexpr uint32_t warm_up = 30;
    const cli::Way& way = *cli::available_ways(host.make_world(), {"inline"}).front();
    World world = cli::patrol_world(host, way, {.npcs = cli::usual_npc_count});
    for (uint32_t tick = 0; tick < warm_up; ++tick) {
        world.tick();
    }
    return world;
}

double inline_think_ns(World& patrol) {
    patrol.tick(); // refills the caches
    const cli::Repeat repeat(patrol, cli::ticks_per_repeat(patrol, std::nullopt));
    return cli::think_nanoseconds(repeat.total()).value_or(0);
}

} // namespace

Entrant::Entrant(std::string name, World loaded)
    : label(std::move(name)), world(std::move(loaded)), timing(world) {}

void Entrant::warm_up(const Plan& plan) {
    for (uint32_t tick = 0; tick < plan.warm_up; ++tick) {
        world.tick();
    }
    timing = cli::Timing(world);
    timing.reserve(plan.ticks);
}

void Entrant::take_turn(uint32_t ticks) {
    const double milliseconds = cli::milliseconds_for([&] {
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            const uint64_t before = allocation_count();
            timing.tick();
            const uint64_t made = allocation_count() - before;
            allocations += made;
            allocating_ticks += made == 0 ? 0 : 1;
        }
    });
    turn_ns.push_back(1e6 * milliseconds / ticks / world.info().npc_count);
}

std::vector<double> take_turns(std::list<Entrant>& entrants, cli::Host& host, const Plan& plan) {
    cli::Progress progress(entrants.size() + cli::repeat_count);
    for (Entrant& entrant : entrants) {
        entrant.warm_up(plan);
        progress.step();
    }
    World patrol = inline_patrol(host);
    std::vector<double> inline_ns;
    for (uint32_t round = 0; round < cli::repeat_count; ++round) {
        inline_ns.push_back(inline_think_ns(patrol));
        for (Entrant& entrant : entrants) {
            entrant.take_turn((plan.ticks + round) / cli::repeat_count); // these add up to plan.ticks
        }
        progress.step();
    }
    for (const Entrant& entrant : entrants) {
        if (cli::complain_of_fault(entrant.world, entrant.label)) {
            throw std::runtime_error("the figures are void");
        }
    }
    return inline_ns;
}

} // namespace ebertan::crowd
