#pragma once

#include "definitions/requests.hpp"
#include "roster/scene.hpp"

#include <memory>
#include <vector>

namespace ebertan::core {

inline constexpr uint32_t most_tasks = 256;        // in one NPC's queue
inline constexpr uint32_t most_task_places = 1024; // in one task

// Each NPC's queue of tasks, and how far it has got with each.
class Tasks {
public:
    struct Progress {
        std::shared_ptr<const Task> task;
        uint32_t serial = 0;            // 0 until the task starts
        uint32_t deadline = 0;          // a tick; 0 without a limit
        uint32_t waits_until = 0;       // a tick; 0 until it reaches the next place
        std::vector<uint32_t> to_visit; // of the task's places, the next last; with none, it seeks the target
        Cell cell{};                    // of the next place, or of the target

        // Null while it seeks the target.
        [[nodiscard]] const ebt_task_place* place() const {
            return to_visit.empty() ? nullptr : &task->places[to_visit.back()];
        }
    };

    explicit Tasks(Scene& scene) : scene_(scene) {}

    // For an NPC that has just been added to the roster.
    void enrol(NpcIndex npc) { entry_for(queues_, npc).reset(); }

    // `how` is one of EBT_GIVE_*.
    void give(NpcIndex npc, std::shared_ptr<const Task> task, uint32_t how = EBT_GIVE_LAST);
    void finish(NpcIndex npc);
    void cancel_all(NpcIndex npc);

    // Without an event.
    void drop_all(NpcIndex npc) { queues_[npc].reset(); }

    // At the start of a tick: those whose first task is new begin it.
    void start_given();

    [[nodiscard]] size_t count(NpcIndex npc) const { return queues_[npc] ? queues_[npc]->size() : 0; }

    // Null without a task.
    [[nodiscard]] const Progress* current(NpcIndex npc) const {
        return queues_[npc] && queues_[npc]->front().serial != 0 ? &queues_[npc]->front() : nullptr;
    }

    // One NPC's turn in the act phase. `movement` is how its walk to the task's place goes, as EBT_MOVEMENT_*.
    void act(NpcIndex npc, uint32_t movement) {
        if (current(npc) != nullptr) {
            advance(npc, movement);
        }
    }

    void add_to(Hash& hash, NpcIndex npc) const;
    void transfer(Archive& archive);

private:
    using Queue = std::vector<Progress>; // never empty, the current one first

    void take_up_first(NpcIndex npc);
    void plan_round(NpcIndex npc);
    void aim(Progress& progress) const;
    void advance(NpcIndex npc, uint32_t movement);
    bool visit(NpcIndex npc, uint32_t movement);
    void end(NpcIndex npc, const Label& result);
    void announce(NpcIndex npc, const Progress& progress, const Label& what);

    Scene& scene_;
    std::vector<std::unique_ptr<Queue>> queues_; // most NPCs have none
    std::vector<NpcIndex> given_;
    uint32_t last_serial_ = 0;
    Label started_{"started"};
    Label reached_{"reached"};
    Label done_{"done"};
    Label timed_out_{"timed out"};
    Label unreachable_{"unreachable"};
    Label cancelled_{"cancelled"};
};

} // namespace ebertan::core
