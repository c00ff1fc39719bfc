#pragma once

#include <ebertan/ebertan.hpp>

#include <map>
#include <set>

namespace ebertan::cli {

// Who is who. A recording or a reload may remove an NPC of whom there is still something to tell.
class Census {
public:
    // With `may_change`, it notes everyone who is there or comes later.
    Census(const World& world, bool may_change);

    // Call after each tick, before the rest.
    void follow();

    // One who has left is as it was first seen, but not alive.
    [[nodiscard]] ebt_npc_info npc(ebt_npc npc) const;

    // Whether it was added just before the last tick.
    [[nodiscard]] bool is_newcomer(ebt_npc npc) const { return newcomers_.contains(npc); }

    [[nodiscard]] const World& world() const { return *world_; }

private:
    void note(const ebt_npc_info& npc);
    const char* kept(const char* text);

    const World* world_;
    bool may_change_;
    std::map<ebt_npc, ebt_npc_info> noted_; // their texts are in `texts_`
    std::set<std::string> texts_;
    std::set<ebt_npc> newcomers_;
};

} // namespace ebertan::cli
