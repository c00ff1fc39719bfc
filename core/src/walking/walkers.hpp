#pragma once

#include "walking/route_planner.hpp"

#include <span>
#include <tuple>

namespace ebertan::core {

struct Destination {
    Cell goal;
    float within = 0;   // cells
    bool moves = false; // a moving goal is not worth a new path for each of its steps
};

// What a walker wants of the world in this tick.
struct Wish {
    enum class Kind : uint8_t { Nothing, Walk, Flee, StepOut };

    Kind kind;
    Direction direction : 3; // in which it flees
    bool has_new_goal : 1;
    bool joins_queue : 1;
    bool goes_far : 1;
    bool wants_rest : 1;
};

// Takes NPCs where they want to go. `stand`, `walk` and `flee` plan one NPC's turn, and change nothing but its
// own record. `grant` then moves it.
class Walkers {
public:
    Walkers(Scene& scene, Movers& movers, const NavigationDefinition& settings, const ParallelFor& threads)
        : feet_(scene, movers), planner_(feet_, settings, threads), algorithm_(settings.algorithm_for_npcs()) {}

    void reserve(size_t count) { feet_.walkers.reserve(count); }

    // For an NPC that has just been added to the roster. The last with its index may still be in the path
    // queue.
    void enrol(NpcIndex npc, uint32_t mover) {
        entry_for(feet_.walkers, npc) = {.mover = mover};
        planner_.enrol(npc);
        feet_.movers.keep_ready(mover, algorithm_);
    }

    void set_travel_hook(uint32_t mover, TravelHook hook);
    void set_gives_way(NpcIndex npc, bool gives_way) { feet_.walkers[npc].gives_way = gives_way; }

    // For one who has been put somewhere, or has left the scene.
    void halt(NpcIndex npc);

    // Between the planning and the granting: finds the short paths that have been asked for. Others have
    // `spent` some of the budget already.
    void begin_tick(uint64_t spent) {
        feet_.on_hazards.clear();
        planner_.begin_tick(spent);
    }
    void end_tick() { planner_.end_tick(); }

    void stand(NpcIndex npc);

    // Returns whether its last step takes this tick too. If not, it may walk or flee.
    bool finish_step(NpcIndex npc) {
        if (mid_step(npc)) {
            feet_.walkers[npc].movement = EBT_MOVEMENT_UNDER_WAY;
        }
        return mid_step(npc);
    }
    Wish walk(NpcIndex npc, const Destination& destination, uint32_t pace);
    Wish flee(NpcIndex npc, std::span<const Cell> threats, std::optional<Cell> refuge, uint32_t pace);

    // In NPC order, each of these.
    void join_queue(NpcIndex npc, Wish wish) {
        destination_count_ += wish.has_new_goal ? 1 : 0;
        if (wish.joins_queue) {
            planner_.join(npc, wish.goes_far);
        } else if (wish.wants_rest) {
            planner_.await_rest(npc);
        }
    }
    void grant(NpcIndex npc, Wish wish);

    // For the cells that `walk` and `grant` will read.
    void prefetch_plan(NpcIndex npc) const {
        if (feet_.walkers[npc].movement != EBT_MOVEMENT_IDLE && !mid_step(npc)) {
            feet_.graph(npc).prefetch_steps(feet_.cell(npc));
        }
    }
    void prefetch_step(NpcIndex npc, Wish wish) const;

    // EBT_MOVEMENT_*
    [[nodiscard]] uint32_t movement(NpcIndex npc) const { return feet_.walkers[npc].movement; }
    [[nodiscard]] bool mid_step(NpcIndex npc) const { return feet_.mid_step(npc); }
    [[nodiscard]] const Pathfinder& paths(NpcIndex npc) const { return feet_.movers[feet_.walkers[npc].mover]; }
    [[nodiscard]] bool can_step(NpcIndex npc, Cell from, Cell to) const; // for any two cells
    [[nodiscard]] std::span<const std::pair<NpcIndex, Cell>> on_hazards() const { return feet_.on_hazards; }

    [[nodiscard]] const Walker& operator[](NpcIndex npc) const { return feet_.walkers[npc]; }

    // The way that it is going, if it is.
    [[nodiscard]] std::optional<float> heading(NpcIndex npc) const {
        const Walker& walker = feet_.walkers[npc];
        if (walker.movement != EBT_MOVEMENT_UNDER_WAY || walker.last_step == direction_count) {
            return std::nullopt;
        }
        return 45.0F * static_cast<float>(turned(walker.last_step, 2));
    }

    [[nodiscard]] uint64_t work_done() const { return planner_.work_done(); }

    // Since the load.
    [[nodiscard]] uint64_t node_count() const { return planner_.all_work_done(); }
    [[nodiscard]] uint64_t destination_count() const { return destination_count_; }

    auto state() { return std::tuple_cat(std::tie(feet_.walkers), planner_.state()); }
    // After the movers.
    void transfer(Archive& archive);

private:
    [[nodiscard]] bool must_step_out(NpcIndex npc) const;
    uint32_t advance(NpcIndex npc);
    bool review_way(NpcIndex npc);
    Wish keep_path_good(NpcIndex npc, const Destination& destination);
    bool get_past(NpcIndex npc);
    uint32_t step_out_of_wall(NpcIndex npc);

    Feet feet_;
    RoutePlanner planner_;
    PathAlgorithm algorithm_;
    uint64_t destination_count_ = 0;
};

} // namespace ebertan::core
