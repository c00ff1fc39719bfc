#include "minds/witness.hpp"

#include <cstring>

namespace ebertan::core {
namespace {

struct AsDeed {
    const ebt_host& host;

    Deed operator()(const SubGoal& goal) const { return input::GiveTask{0, goal.task}; }
    Deed operator()(const Command& command) const {
        return NamedCall{host.function(&host, command.function)->name, command.arguments};
    }
    Deed operator()(const auto& request) const { return request; }
};

} // namespace

Deeds Witness::deeds_of(NpcIndex npc, const ebt_intent& before, const ebt_intent& now) const {
    Deeds deeds;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): other bytes for the same numbers do no harm
    if (std::memcmp(&before, &now, sizeof(ebt_intent)) != 0) {
        const char* action = host_.action_name(&host_, now.action);
        deeds.intent = now;
        deeds.name = action == nullptr ? "" : action;
    }
    for (const Request& request : std::span(outbox_.requests).subspan(told_)) {
        if (request.npc == npc) {
            deeds.deeds.push_back(std::visit(AsDeed{host_}, request.what));
        }
    }
    return deeds;
}

} // namespace ebertan::core
