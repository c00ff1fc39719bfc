#pragma once

#include "definitions/records.hpp"
#include "foundation/slack.hpp"
#include "roster/npc_index.hpp"

#include <list>
#include <memory>
#include <optional>
#include <span>
#include <variant>

namespace ebertan::core {

// Something to tell, which becomes an event.
struct Remark {
    uint32_t event; // EBT_EVENT_*
    std::string text;
};

// A call of a named function, with a copy of all that its arguments point to. Names are composed.
class Command {
public:
    Command(ebt_function_id called, std::span<const ebt_value> given);
    Command(Command&&) = default;
    Command& operator=(Command&&) = default;

    ebt_function_id function;
    std::vector<ebt_value> arguments;

private:
    void take_over(ebt_value& value);

    std::list<std::string> names_;
    std::list<std::vector<ebt_value>> lists_;
};

struct SubGoal {
    std::shared_ptr<const Task> task;
};

struct TaskDone {};

// What a thinker wants done beyond its intent. It waits in the thinker's lane until the act phase.
struct Request {
    NpcIndex npc;
    uint32_t order; // within its lane
    std::variant<Remark, Message, Stimulus, SubGoal, TaskDone, Command> what;
};

// All that the thinking of one lane writes to, but for its NPCs. Aligned, so that two threads never write to
// one cache line.
struct alignas(64) Outbox {
    template <class What>
    void add(NpcIndex npc, What what) {
        Request& made = requests.emplace_back();
        made.npc = npc;
        made.order = static_cast<uint32_t>(requests.size());
        made.what.emplace<What>(std::move(what));
    }

    std::vector<Request> requests;
    Slack slack;
    std::string refusal;              // the last that a service gave
    std::optional<Command> answer;    // holds the last result whose names had to be composed
    std::vector<ebt_action> possible; // for a selector to choose from
};

} // namespace ebertan::core
