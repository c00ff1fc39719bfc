#pragma once

#include "assembly/repertoire.hpp"
#include "foundation/log.hpp"
#include "services/director.hpp"
#include "services/host.hpp"
#include "story/story.hpp"
#include "story/tasks.hpp"

namespace ebertan::core {

// Turns each new state of the story into tasks: by the scenario's task script, or else by giving each hero the
// substates that it has yet to meet.
class TaskGiver {
public:
    TaskGiver(const ebt_host& host, Scene& scene, Story& story, Tasks& tasks, Director& director,
              const Log& log)
        : host_(host), scene_(scene), story_(story), tasks_(tasks), director_(director), log_(log) {}

    void use(const Repertoire::Hooks<ebt_task_script>& script) {
        script_ = script.descriptor;
        is_the_games_ = script.is_the_games;
    }

    // A hero who comes back to life has lost its tasks.
    void welcome_back(ebt_npc npc) const;

    void serve();

    // Lets a task script that has faulted try again.
    void forgive();

    auto state() { return std::tie(has_faulted_); }
    void transfer(auto& archive) { archive(has_faulted_); }

private:
    void run_script(const Story::Thread& thread);
    void give_goals(const Story::Thread& thread) const;

    const ebt_host& host_;
    Scene& scene_;
    Story& story_;
    Tasks& tasks_;
    Director& director_;
    const Log& log_;
    const ebt_task_script* script_ = nullptr;
    bool is_the_games_ = false;
    bool has_faulted_ = false;
};

} // namespace ebertan::core
