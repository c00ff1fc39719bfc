#pragma once

#include "interpreter.hpp"

namespace ebertan::lua {

// A script that has loaded, as a library with a behaviour, a mover's hooks, or both.
class Script : public ebt_library {
public:
    Script(Source source, Declaration declaration, std::unique_ptr<Interpreter> loaded);
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;

private:
    void offer_behaviour();
    void offer_hooks(std::unique_ptr<Interpreter> loaded);
    static ebt_status cost(void* script, const ebt_host* host, ebt_ground* cells, uint32_t count,
                           uint32_t stride);
    static ebt_status travel(void* script, const ebt_host* host, ebt_step* step);

    Source source_;
    Declaration declaration_;
    std::vector<const char*> states_;
    std::vector<ebt_parameter> parameters_;
    ebt_behaviour behaviour_{};
    const ebt_behaviour* offered_ = &behaviour_;
    std::unique_ptr<Interpreter> hook_interpreter_;
    ebt_mover_hooks hooks_{};
    const ebt_mover_hooks* offered_hooks_ = &hooks_;
};

} // namespace ebertan::lua
