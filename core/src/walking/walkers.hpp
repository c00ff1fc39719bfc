#pragma once

#include "walking/crossings.hpp"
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
    enum class Kind : uint8_t { Nothing, Walk, Flee, StepOut, Cross };

    Kind kind;
    Direction direction : 3; // in which it flees
    bool has_new_goal : 1;
    bool joins_queue : 1;
    bool goes_far : 1;
    bool wants_rest : 1;
    bool wants_links : 1;
};

// Takes NPCs where they want to go. `stand`, `walk` and `flee` plan one NPC's turn, and change nothing but its
// own record. `grant` then moves it.
class Walkers {
public:
    Walkers(Scene& scene, Movers& movers, const ScenarioDefinition& scenario, const ParallelFor& threads)
        : feet_(scene, movers, scenario), crossings_(feet_, scenario),
          planner_(feet_, scenario.navigation, threads), algorithm_(scenario.navigation.algorithm_for_npcs()) {}

    void reserve(size_t count) {
        feet_.walkers.reserve(count);
        feet_.strides.reserve(count);
    }

    // For an NPC that has just been added to the roster. The last with its index may still be in the path
    // queue.
    void enrol(NpcIndex npc, uint32_t mover) {
        entry_for(feet_.walkers, npc) = {.mover = mover};
        entry_for(feet_.strides, npc) = {};
        crossings_.enrol(npc);
        planner_.enrol(npc);
        feet_.movers.keep_ready(mover, algorithm_);
    }

    void set_travel_hook(uint32_t mover, TravelHook hook);
    void set_gives_way(NpcIndex npc, bool gives_way) { feet_.walkers[npc].gives_way = gives_way; }

    // For one who comes back to the scene, or whose body has changed hands. It may step at once.
    void halt(NpcIndex npc);

    // For one who takes steps, and has just been put at a point of its own.
    void rest(NpcIndex npc);

    // Returns whether its stride can take in a move to this point, so that it keeps its cell. That is so of a
    // game that hands back the poses, a little corrected.
    bool nudge(NpcIndex npc, Point point);

    // It has been moved from that cell to another.
    void displace(NpcIndex npc, Cell from);

    // Between the planning and the granting: finds the short paths that have been asked for. Others have
    // `spent` some of the budget already.
    void begin_tick(uint64_t spent) {
        feet_.on_hazards.clear();
        planner_.begin_tick(spent + crossings_.choose(planner_.budget() / 4));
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
    void set_pace(NpcIndex npc, const ebt_intent& intent) {
        feet_.walkers[npc].pace = static_cast<uint8_t>(intent.pace);
        feet_.walkers[npc].speed = intent.speed;
    }
    Wish walk(NpcIndex npc, const Destination& destination);
    Wish flee(NpcIndex npc, std::span<const NpcIndex> threats, std::optional<Cell> refuge);

    // The part of `walk` that keeps a way to the destination, for one who can stand where it is.
    Wish head_for(NpcIndex npc, const Destination& destination);

    // EBT_MOVEMENT_*, for one who has no steps left.
    uint32_t movement_at_the_end(NpcIndex npc);

    // In NPC order, each of these.
    void join_queue(NpcIndex npc, Wish wish) {
        destination_count_ += wish.has_new_goal ? 1 : 0;
        if (wish.wants_links) {
            crossings_.join(npc);
        }
        if (wish.joins_queue) {
            planner_.join(npc, wish.goes_far);
        } else if (wish.wants_rest) {
            planner_.await_rest(npc);
        }
    }
    void grant(NpcIndex npc, Wish wish);

    // For the cells that `walk` and `grant` will read.
    void prefetch_plan(NpcIndex npc) const {
        if (feet_.walkers[npc].movement != EBT_MOVEMENT_IDLE && !mid_step(npc) && feet_.scene.space.has_map()) {
            feet_.graph(npc).prefetch_steps(feet_.cell(npc));
        }
    }
    // Likewise for `flee`, which looks for a free cell all around.
    void prefetch_escape(NpcIndex npc) const {
        if (!mid_step(npc) && feet_.scene.space.has_map()) {
            const Cell cell = feet_.cell(npc);
            const int32_t south = std::min(cell.z + 1, feet_.scene.terrain.grid().depth - 1);
            for (int32_t z = std::max(cell.z - 1, 0); z <= south; ++z) {
                prefetch(feet_.scene.roster.occupant({cell.x, z}));
            }
        }
    }
    void prefetch_step(NpcIndex npc, Wish wish) const;

    // EBT_MOVEMENT_*
    [[nodiscard]] uint32_t movement(NpcIndex npc) const { return feet_.walkers[npc].movement; }
    [[nodiscard]] bool mid_step(NpcIndex npc) const { return feet_.mid_step(npc); }
    [[nodiscard]] const Pathfinder& paths(NpcIndex npc) const { return feet_.movers[feet_.walkers[npc].mover]; }

    // For any cells. Without a map, nothing is known to be in the way.
    [[nodiscard]] bool can_step(NpcIndex npc, Cell from, Cell to) const;
    [[nodiscard]] bool can_stand(NpcIndex npc, Cell cell) const;
    [[nodiscard]] Cell nearest_reachable(NpcIndex npc, Cell goal) const;

    [[nodiscard]] std::span<const std::pair<NpcIndex, Cell>> on_hazards() const { return feet_.on_hazards; }

    [[nodiscard]] const Walker& operator[](NpcIndex npc) const { return feet_.walkers[npc]; }

    // The way that it is going, or `no_heading`.
    [[nodiscard]] float heading(NpcIndex npc) const {
        const Walker& walker = feet_.walkers[npc];
        return walker.movement == EBT_MOVEMENT_UNDER_WAY && walker.heading >= 0 ? walker.heading : no_heading;
    }

    [[nodiscard]] Feet& feet() { return feet_; }
    [[nodiscard]] const Feet& feet() const { return feet_; }
    [[nodiscard]] Crossings& crossings() { return crossings_; }
    [[nodiscard]] const Crossings& crossings() const { return crossings_; }

    [[nodiscard]] uint32_t budget() const { return planner_.budget(); }
    [[nodiscard]] uint64_t work_done() const { return planner_.work_done(); }

    // Since the load.
    [[nodiscard]] uint64_t node_count() const { return planner_.all_work_done(); }
    [[nodiscard]] uint64_t destination_count() const { return destination_count_; }

    auto state() {
        return std::tuple_cat(std::tie(feet_.walkers, feet_.strides), crossings_.state(), planner_.state());
    }
    // After the movers.
    void transfer(Archive& archive);

private:
    [[nodiscard]] bool must_step_out(NpcIndex npc) const;
    [[nodiscard]] Point offset_to(NpcIndex npc, Point point) const;
    uint32_t advance(NpcIndex npc);
    bool review_way(NpcIndex npc);
    Wish keep_path_good(NpcIndex npc, const Destination& destination);
    bool get_past(NpcIndex npc);
    uint32_t step_out_of_wall(NpcIndex npc);
    [[nodiscard]] bool leads_to_room(NpcIndex npc, Cell next) const;

    Feet feet_;
    Crossings crossings_;
    RoutePlanner planner_;
    PathAlgorithm algorithm_;
    uint64_t destination_count_ = 0;
};

} // namespace ebertan::core
