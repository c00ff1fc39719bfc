#pragma once

#include "definitions/deeds.hpp"
#include "definitions/records.hpp"
#include "foundation/slack.hpp"
#include "roster/npc_index.hpp"

#include <memory>
#include <optional>
#include <span>
#include <variant>

namespace ebertan::core {

// A call of a named function.
struct Command {
    ebt_function_id function = 0;
    std::vector<KeptValue> arguments;
};

struct SubGoal {
    std::shared_ptr<const Task> task;
};

// What a thinker wants done beyond its intent. It waits in the thinker's lane until the act phase.
struct Request {
    NpcIndex npc;
    uint32_t order; // within its lane
    std::variant<Remark, Message, Stimulus, SubGoal, TaskDone, Command, ClaimRequest, FormationChange,
                 TokenRequest, BoardWrite, PlaceQuestion, Reason>
        what;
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
    KeptValue answer;                 // holds the last result that had to be composed, or was recalled
    std::vector<ebt_action> possible; // for a selector to choose from
};

} // namespace ebertan::core
