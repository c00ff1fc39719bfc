#pragma once

#include "minds/request.hpp"

#include <span>

namespace ebertan::core {

// Tells what a thinker's code does from now on, for a recording.
class Witness {
public:
    Witness(const ebt_host& host, const Outbox& outbox)
        : host_(host), outbox_(outbox), told_(outbox.requests.size()) {}

    // What has been asked for in this NPC's name, and its intent if that is not as it was.
    [[nodiscard]] Deeds deeds_of(NpcIndex npc, const ebt_intent& before, const ebt_intent& now) const;

private:
    const ebt_host& host_;
    const Outbox& outbox_;
    size_t told_;
};

} // namespace ebertan::core
