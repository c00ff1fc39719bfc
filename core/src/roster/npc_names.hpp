#pragma once

#include "roster/npc_index.hpp"

#include <array>
#include <deque>
#include <map>
#include <string>
#include <vector>

namespace ebertan::core {

// Names by NPC, and NPCs by name. A node for each, as in std::unordered_map, would be a sixth of an NPC's
// memory.
class NpcNames {
public:
    void reserve(size_t count);

    // Nobody may have the name yet.
    void add(NpcIndex npc, const std::string& name);
    void remove(NpcIndex npc);

    // It lasts until the NPC is removed.
    [[nodiscard]] const char* operator[](NpcIndex npc) const {
        return short_[npc].front() != '\0' ? short_[npc].data() : long_.at(npc).c_str();
    }
    [[nodiscard]] NpcIndex find(std::string_view name) const { return slots_[slot_for(name)]; }
    [[nodiscard]] uint32_t count() const { return count_; }

private:
    // The one that holds the name, or else the empty one where it belongs.
    [[nodiscard]] size_t slot_for(std::string_view name) const;

    std::deque<std::array<char, 16>> short_; // empty for one that does not fit
    std::map<NpcIndex, std::string> long_;
    std::vector<NpcIndex> slots_{nobody}; // open addressing, at most four fifths full
    uint32_t count_ = 0;
};

} // namespace ebertan::core
