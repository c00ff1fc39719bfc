#pragma once

#include "interpreter.hpp"

#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace ebertan::lua {

// The lasting actions of one script. It keeps nothing between calls, so any of its interpreters can take any
// step, and there are as many of them as have been needed at once.
class Actions {
public:
    Actions(const ebt_host* host, Sources& sources, const std::vector<Declaration::Action>& declared,
            std::unique_ptr<Interpreter> loaded);
    Actions(const Actions&) = delete;
    Actions& operator=(const Actions&) = delete;

    [[nodiscard]] const std::vector<const ebt_function*>& functions() const { return offered_; }

private:
    struct Action {
        Actions* owner;
        const Declaration::Action* declared;
        std::vector<ebt_parameter> parameters;
        ebt_function function;
    };

    static ebt_status call(void* action, ebt_call* call);
    ebt_status perform(const Declaration::Action& action, ebt_call& call);
    std::unique_ptr<Interpreter> take_interpreter();

    const ebt_host* host_;
    Sources& sources_;
    std::deque<Action> actions_;
    std::vector<const ebt_function*> offered_;

    std::mutex mutex_; // for what follows
    std::vector<std::unique_ptr<Interpreter>> idle_;
    std::map<std::thread::id, std::string> failures_; // the last of each thread
};

} // namespace ebertan::lua
