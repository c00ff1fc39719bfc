#include "bench/scenario_rows.hpp"

#include "output/progress.hpp"
#include "output/text.hpp"

#include <algorithm>
#include <utility>

namespace ebertan::cli {
namespace {

void play(World& world, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        world.tick();
    }
}

// There is no warm-up, in which a short fight could end unmeasured; the median sheds the cold repeat.
// Whichever world goes second finds its branches already learnt, so they go first in turns.
void time_in_turns(std::vector<Variant>& variants, uint32_t ticks, Progress& progress) {
    for (uint32_t round = 0; round < repeat_count; ++round) {
        for (size_t place = 0; place < variants.size(); ++place) {
            Variant& variant = variants[(round + place) % variants.size()];
            const Repeat repeat(variant.world, ticks);
            for (size_t index = 0; index < variant.rows.size(); ++index) {
                variant.rows[index].samples.add(repeat, repeat.costs[index]);
            }
            progress.step();
        }
    }
}

// `readings` are the states' costs since the load, after another repeat.
void add_states(std::vector<StateRow>& states, const std::vector<ebt_state_cost>& readings) {
    states.resize(readings.size());
    for (size_t index = 0; index < states.size(); ++index) {
        StateRow& state = states[index];
        const ebt_state_cost& reading = readings[index];
        state.name = reading.name;
        state.think.add(ratio(static_cast<double>(reading.nanoseconds - state.nanoseconds),
                              static_cast<double>(reading.thinks - state.thinks)));
        state.thinks = reading.thinks;
        state.nanoseconds = reading.nanoseconds;
    }
}

// That makes batches smaller and slower, so it has a run of its own.
void time_states(Variant& variant, uint32_t ticks, Progress& progress) {
    World world = variant.load();
    world.time_states(true);
    for (uint32_t round = 0; round < repeat_count; ++round) {
        play(world, ticks);
        for (uint32_t index = 0; index < variant.rows.size(); ++index) {
            add_states(variant.rows[index].states, world.state_costs(index));
        }
        progress.step();
    }
}

std::vector<LineRow> lines_of(const Records<ebt_line_cost>& costs) {
    double total = 0;
    for (const ebt_line_cost& cost : costs) {
        total += static_cast<double>(cost.nanoseconds);
    }
    std::vector<LineRow> lines;
    for (const ebt_line_cost& cost : costs) {
        lines.push_back(
            {cost.file, cost.line, ratio(static_cast<double>(cost.nanoseconds), total).value_or(0)});
    }
    return lines;
}

// That slows scripts, so it too has a run of its own.
void time_lines(Variant& variant, uint32_t ticks, Progress& progress) {
    World world = variant.load();
    world.time_lines(true);
    for (uint32_t round = 0; round < repeat_count; ++round) {
        play(world, ticks);
        progress.step();
    }
    for (uint32_t index = 0; index < variant.rows.size(); ++index) {
        variant.rows[index].lines = lines_of(world.line_costs(index));
    }
}

bool has_scripts(const Variant& variant) {
    return std::ranges::any_of(variant.world.costs(),
                               [](const ebt_behaviour_cost& cost) { return cost.engine != nullptr; });
}

} // namespace

std::optional<uint64_t> BehaviourRow::npcs_within(double budget_ms) const {
    const std::optional<double> think_ns = samples.think.median();
    if (!think_ns) {
        return std::nullopt;
    }
    const double each_ns = *think_ns * samples.thinks_per_tick() + samples.host_ns().value_or(0);
    return static_cast<uint64_t>(budget_ms * 1e6 / std::max(each_ns, 1.0));
}

std::optional<double> BehaviourRow::share_of_time(const StateRow& state) const {
    const auto time_of = [](const StateRow& each) {
        return each.think.median().value_or(0) * static_cast<double>(each.thinks);
    };
    double total = 0;
    for (const StateRow& each : states) {
        total += time_of(each);
    }
    return ratio(time_of(state), total);
}

Variant::Variant(std::function<World()> loader)
    : load(std::move(loader)), world(load()), rows(world.info().behaviour_count) {}

void measure_variants(std::vector<Variant>& variants, std::optional<uint64_t> ticks) {
    const World& first = variants.front().world;
    uint32_t each = ticks_per_repeat(first, ticks);
    if (!ticks) {
        each = std::clamp(first.info().tick_limit / repeat_count, 1U, each);
    }
    const size_t runs = 2 * variants.size() + static_cast<size_t>(std::ranges::count_if(variants, has_scripts));
    Progress progress(runs * repeat_count);
    time_in_turns(variants, each, progress);
    for (Variant& variant : variants) {
        time_states(variant, each, progress);
        if (has_scripts(variant)) {
            time_lines(variant, each, progress);
        }
    }
}

} // namespace ebertan::cli
