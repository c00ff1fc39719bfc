#pragma once

#include "definitions/records.hpp"
#include "foundation/boxed.hpp"
#include "roster/scene.hpp"
#include "story/short_route.hpp"

#include <memory>
#include <tuple>
#include <vector>

namespace ebertan::core {

inline constexpr uint32_t most_tasks = 256;        // in one NPC's queue
inline constexpr uint32_t most_task_places = 1024; // in one task

// Each NPC's queue of tasks, and how far it has got with each.
class Tasks {
public:
    struct Progress {
        std::shared_ptr<const Task> task;
        uint32_t serial = 0;                   // 0 until the task starts
        uint32_t deadline = 0;                 // a tick; 0 without a limit
        uint32_t waits_until = 0;              // a tick; 0 until it reaches the next place
        uint32_t left = 0;                     // places in this round; with none, it seeks the target
        std::vector<uint32_t> order;           // of the places, if that is not as they are listed
        Cell cell{};                           // of the next place, or of the target
        std::optional<RouteOrdering> ordering; // while the order beyond the next place is being improved

        [[nodiscard]] const ebt_task_place& place_when(uint32_t places_left) const {
            const size_t visited = task->places.size() - places_left;
            return task->places[order.empty() ? visited : order[visited]];
        }

        // Null while it seeks the target.
        [[nodiscard]] const ebt_task_place* place() const { return left == 0 ? nullptr : &place_when(left); }
    };

    Tasks(Scene& scene, const NavigationDefinition& navigation) : scene_(scene), navigation_(navigation) {}

    void reserve(size_t count) { queues_.reserve(count); }

    // For an NPC that has just been added to the roster.
    void enrol(NpcIndex npc) { entry_for(queues_, npc) = {}; }

    // `how` is one of EBT_GIVE_*.
    void give(NpcIndex npc, std::shared_ptr<const Task> task, uint32_t how = EBT_GIVE_LAST);
    void finish(NpcIndex npc);
    void cancel_all(NpcIndex npc);
    // The first in its queue that is equal to this, if any is.
    void cancel(NpcIndex npc, const Task& task);
    void cancel_all_but(NpcIndex npc, std::span<const std::shared_ptr<const Task>> kept);

    // In all of its queue.
    void replace_target(NpcIndex npc, ebt_npc before, ebt_npc now);

    // Without an event.
    void drop_all(NpcIndex npc) {
        if (queues_[npc]) {
            queues_[npc]->clear();
        }
    }

    // At the start of a tick: those whose first task is new begin it.
    void start_given();

    // Once a tick: goes on ordering the places of tasks that are under way, for a part of the budget for paths.
    // Returns the work on orders since the last call.
    uint64_t order_places();

    [[nodiscard]] size_t count(NpcIndex npc) const { return queues_[npc] ? queues_[npc]->size() : 0; }

    // The one and then the other, as the second reads what the first fetches.
    void prefetch_for(NpcIndex npc) const { prefetch(queues_[npc]); }
    void prefetch_current(NpcIndex npc) const {
        if (count(npc) > 0) {
            prefetch(queues_[npc]->front());
        }
    }

    // Null without a task.
    [[nodiscard]] const Progress* current(NpcIndex npc) const {
        return count(npc) > 0 && queues_[npc]->front().serial != 0 ? &queues_[npc]->front() : nullptr;
    }

    // Where it is to go next: the next place, or the target.
    [[nodiscard]] Place goal_of(const Progress& progress) const;

    // Whether a place or the task itself may end in this tick. If not, `act` changes nothing but its own
    // record.
    [[nodiscard]] bool is_due(NpcIndex npc, uint32_t movement) const {
        const Progress* progress = current(npc);
        return progress != nullptr && is_due(npc, *progress, movement);
    }

    // One NPC's turn in the act phase. `movement` is how its walk to the task's place goes, as EBT_MOVEMENT_*.
    void act(NpcIndex npc, uint32_t movement) {
        if (current(npc) != nullptr) {
            advance(npc, movement);
        }
    }

    void add_to(Hash& hash, NpcIndex npc) const;
    auto state() { return std::tie(queues_, given_, last_serial_, unordered_, places_seen_); }
    void transfer(Archive& archive);

private:
    using Queue = std::vector<Progress>; // the current one first

    [[nodiscard]] bool is_due(NpcIndex npc, const Progress& progress, uint32_t movement) const;
    [[nodiscard]] bool is_at(NpcIndex npc, const ebt_task_place& place, uint32_t movement) const;
    [[nodiscard]] const Label* ending(const Progress& progress, uint32_t movement) const;
    [[nodiscard]] Place place_of(const ebt_task_place& place) const;
    void take_up_first(NpcIndex npc);
    void plan_round(NpcIndex npc);
    [[nodiscard]] bool may_order() const;
    [[nodiscard]] bool may_plan(const Task& task) const;
    Progress* find(NpcIndex npc, uint32_t serial);
    void aim(Progress& progress) const;
    void advance(NpcIndex npc, uint32_t movement);
    bool visit(NpcIndex npc, uint32_t movement);
    void end(NpcIndex npc, const Label& result);
    void announce(NpcIndex npc, const Progress& progress, const Label& what);

    Scene& scene_;
    NavigationDefinition navigation_;
    std::vector<Boxed<Queue>> queues_; // most NPCs never have one
    std::vector<NpcIndex> given_;
    uint32_t last_serial_ = 0;
    std::vector<std::pair<NpcIndex, uint32_t>> unordered_; // with the serial of each that has an `ordering`
    uint64_t places_seen_ = 0;                             // by orderings, since the last `order_places`
    Label started_{"started"};
    Label reached_{"reached"};
    Label done_{"done"};
    Label timed_out_{"timed out"};
    Label unreachable_{"unreachable"};
    Label cancelled_{"cancelled"};
};

} // namespace ebertan::core
