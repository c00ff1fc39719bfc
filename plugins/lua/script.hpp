#pragma once

#include "actions.hpp"

namespace ebertan::lua {

// A script that has loaded, as a library with whatever it defines of a behaviour, a mover's hooks and a task
// script, or else with its lasting actions.
class Script : public ebt_library {
public:
    Script(const ebt_host* host, std::unique_ptr<Sources> sources, Declaration declaration,
           std::unique_ptr<Interpreter> loaded);
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;

private:
    void offer_behaviour();
    void offer_hooks();
    void offer_task_script();
    static ebt_status create(void* script, const ebt_host* host, void** instance);
    static ebt_status cost(void* script, const ebt_host* host, ebt_ground* cells, uint32_t count,
                           uint32_t stride);
    static ebt_status travel(void* script, const ebt_host* host, ebt_step* step);
    static ebt_status enter(void* script, ebt_story_turn* turn);

    std::unique_ptr<Sources> sources_;
    Declaration declaration_;
    std::vector<const char*> states_;
    std::vector<const char*> animations_;
    std::vector<ebt_parameter> parameters_;
    ebt_behaviour behaviour_{};
    const ebt_behaviour* offered_ = &behaviour_;
    std::unique_ptr<Interpreter> hook_interpreter_;
    ebt_mover_hooks hooks_{};
    const ebt_mover_hooks* offered_hooks_ = &hooks_;
    ebt_task_script task_script_{};
    const ebt_task_script* offered_task_script_ = &task_script_;
    std::optional<Actions> actions_;
};

} // namespace ebertan::lua
