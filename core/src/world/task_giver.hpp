#pragma once

#include "world/host.hpp"

namespace ebertan::core {

// Turns each new state of the story into tasks: by the scenario's task script, or else by giving each hero the
// substates that it has yet to meet.
class TaskGiver {
public:
    explicit TaskGiver(const Host& host) : host_(host) {}

    void use(const ebt_task_script* script) { script_ = script; }

    // A hero who comes back to life has lost its tasks.
    void welcome_back(ebt_npc npc) const;

    void serve();

    // Lets a task script that has faulted try again.
    void forgive();

    void transfer(auto& archive) { archive(has_faulted_); }

private:
    void run_script(const Story::Thread& thread);
    void give_goals(const Story::Thread& thread) const;

    const Host& host_;
    const ebt_task_script* script_ = nullptr;
    bool has_faulted_ = false;
};

} // namespace ebertan::core
