// What it costs to remove NPCs from a running crowd, and to add others.
#include "parts.hpp"
#include "scenes.hpp"

#include "output/table.hpp"
#include "output/text.hpp"
#include "run/timing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace ebertan::crowd {
namespace {

class Churn {
public:
    Churn(cli::Host& host, uint32_t npcs, uint32_t warm_up)
        : world_(shipped_crowd(host, npcs)), batch_(std::max(npcs / 1000, 1U)) {
        for (uint32_t tick = 0; tick < warm_up; ++tick) {
            world_.tick();
        }
        cli::for_each_npc(world_, [&](const ebt_npc_info& npc) { veterans_.push_back(npc.npc); });
        std::ranges::shuffle(veterans_, std::mt19937(npcs));
    }

    // The tick that follows would show any work that the calls have put off.
    void take_turn() {
        const std::vector<ebt_npc_info> leavers = choose_leavers();
        remove_ns_.push_back(
            nanoseconds_each(leavers, [&](const ebt_npc_info& npc) { world_.remove(npc.npc); }));
        add_ns_.push_back(nanoseconds_each(leavers, [&](const ebt_npc_info& npc) { add_beast(npc.cell); }));
        next_tick_ms_.push_back(cli::milliseconds_for([&] { world_.tick(); }));
        world_.tick();
        other_tick_ms_.push_back(cli::milliseconds_for([&] { world_.tick(); }));
    }

    [[nodiscard]] std::vector<std::string> row() const {
        const auto median = [](const std::vector<double>& samples, int places, const char* unit) {
            return cli::decimal(cli::percentile(samples, 0.5), places, unit);
        };
        return {cli::grouped(world_.info().npc_count), cli::grouped(batch_),
                median(remove_ns_, 0, " ns"),          median(add_ns_, 0, " ns"),
                median(next_tick_ms_, 3, " ms"),       median(other_tick_ms_, 3, " ms")};
    }

private:
    // The living, as each leaves a cell free.
    std::vector<ebt_npc_info> choose_leavers() {
        std::vector<ebt_npc_info> leavers;
        for (; leavers.size() < batch_ && !veterans_.empty(); veterans_.pop_back()) {
            if (const ebt_npc_info npc = world_.npc(veterans_.back()); npc.alive != 0) {
                leavers.push_back(npc);
            }
        }
        return leavers;
    }

    template <class Call>
    static double nanoseconds_each(const std::vector<ebt_npc_info>& npcs, Call call) {
        return 1e6 * cli::milliseconds_for([&] { std::ranges::for_each(npcs, call); }) /
               static_cast<double>(npcs.size());
    }

    void add_beast(ebt_cell cell) {
        const ebt_behaviour_options behaviour{.size = sizeof(behaviour), .name = "BeastFSM"};
        world_.add({.size = sizeof(ebt_npc_options),
                    .cell = cell,
                    .character = "CrowdBeast",
                    .actions = "Fangs",
                    .mover = "Walker",
                    .behaviour = &behaviour});
    }

    World world_;
    uint32_t batch_;
    std::vector<ebt_npc> veterans_; // who have yet to be chosen
    std::vector<double> remove_ns_;
    std::vector<double> add_ns_;
    std::vector<double> next_tick_ms_;
    std::vector<double> other_tick_ms_;
};

} // namespace

void measure_churn(const Plan& plan) {
    constexpr int turns = 41;
    fmt::print("Removing NPCs at random, and adding beasts in their places: medians of {}\n\n", turns);
    cli::Host host({});
    Churn few(host, plan.few_npcs(), plan.warm_up / 3);
    Churn many(host, plan.npcs, plan.warm_up / 3);
    for (int turn = 0; turn < turns; ++turn) {
        few.take_turn();
        many.take_turn();
    }
    using cli::numbers;
    cli::Table table({numbers("NPCs"), numbers("replaced at once"), numbers("ebt_npc_remove"),
                      numbers("ebt_npc_add"), numbers("the next tick"), numbers("another tick")});
    table.add(few.row());
    table.add(many.row());
    table.print();
    fmt::print("\n");
}

} // namespace ebertan::crowd
