#pragma once

#include "roster/scene.hpp"

#include <memory>
#include <vector>

namespace ebertan::core {

// Each NPC's queue of tasks, and how far it has got with the first.
class Tasks {
public:
    struct Progress {
        uint32_t serial = 0;             // 0 until the task starts
        uint32_t deadline = 0;           // a tick; 0 without a limit
        uint32_t waits_until = 0;        // a tick; 0 until it reaches the next place
        std::vector<TaskPlace> to_visit; // the next is last

        [[nodiscard]] Cell place() const { return to_visit.back().cell; }
    };

    explicit Tasks(Scene& scene) : scene_(scene) {}

    // Makes room for the roster's latest NPC.
    void add() { queues_.emplace_back(); }

    void give(NpcIndex npc, std::shared_ptr<const TaskDefinition> task);
    void drop_all(NpcIndex npc) { queues_[npc].reset(); }

    // At the start of a tick: those who were given a task while they had none begin it.
    void start_given();

    // Null without a task.
    [[nodiscard]] const Progress* current(NpcIndex npc) const {
        return queues_[npc] && queues_[npc]->progress.serial != 0 ? &queues_[npc]->progress : nullptr;
    }

    // One NPC's turn in the act phase. `movement` is how its walk to the task's place goes, as EBT_MOVEMENT_*.
    void act(NpcIndex npc, uint32_t movement) {
        if (current(npc) != nullptr) {
            advance(npc, movement);
        }
    }

    void add_to(Hash& hash, NpcIndex npc) const;

private:
    struct Queue {
        std::vector<std::shared_ptr<const TaskDefinition>> tasks; // the current one first
        Progress progress;
    };

    void start(NpcIndex npc);
    void choose_next_place(NpcIndex npc);
    void advance(NpcIndex npc, uint32_t movement);
    void end(NpcIndex npc, const Label& result, Cell place);
    void announce(NpcIndex npc, const Label& what, Cell place);

    Scene& scene_;
    std::vector<std::unique_ptr<Queue>> queues_; // most NPCs have none
    std::vector<NpcIndex> given_;
    uint32_t last_serial_ = 0;
    Label started_{"started"};
    Label reached_{"reached"};
    Label done_{"done"};
    Label timed_out_{"timed out"};
    Label unreachable_{"unreachable"};
};

} // namespace ebertan::core
