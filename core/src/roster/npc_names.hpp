#pragma once

#include "roster/npc_index.hpp"

#include <deque>
#include <string>
#include <vector>

namespace ebertan::core {

// Names by NPC, and NPCs by name. A node for each, as in std::unordered_map, would be a sixth of an NPC's
// memory.
class NpcNames {
public:
    void reserve(size_t count);

    // Nobody may have the name yet.
    void add(NpcIndex npc, std::string name);
    void remove(NpcIndex npc);

    // Its address lasts until the NPC is removed.
    [[nodiscard]] const std::string& operator[](NpcIndex npc) const { return names_[npc]; }
    [[nodiscard]] NpcIndex find(std::string_view name) const { return slots_[slot_for(name)]; }
    [[nodiscard]] uint32_t count() const { return count_; }

private:
    // The one that holds the name, or else the empty one where it belongs.
    [[nodiscard]] size_t slot_for(std::string_view name) const;

    std::deque<std::string> names_;
    std::vector<NpcIndex> slots_{nobody}; // open addressing, at most half full
    uint32_t count_ = 0;
};

} // namespace ebertan::core
