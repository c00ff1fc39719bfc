#pragma once

#include <ebertan/ebertan.hpp>

#include <optional>

namespace ebertan::studio {

// Nothing for 0, or for a handle that is stale.
inline std::optional<ebt_npc_info> look_up(const World& world, ebt_npc npc) {
    auto info = defaults<ebt_npc_info>();
    return ebt_npc_describe(world.get(), npc, &info) == EBT_OK ? std::optional(info) : std::nullopt;
}

// Empty if its behaviour fails to explain itself.
inline ebt_activity activity_of(World& world, ebt_npc npc) {
    auto activity = defaults<ebt_activity>();
    return ebt_npc_activity(world.get(), npc, &activity) == EBT_OK ? activity : defaults<ebt_activity>();
}

inline std::vector<std::string> state_names(const World& world, uint32_t behaviour) {
    std::vector<std::string> names;
    for (const ebt_state_cost& state : world.state_costs(behaviour)) {
        names.emplace_back(state.name);
    }
    return names;
}

inline bool is_machine(const ebt_behaviour_cost& behaviour) {
    return behaviour.engine != nullptr && std::string_view(behaviour.engine) == "machine";
}

inline bool is_tree(const ebt_behaviour_cost& behaviour) {
    return behaviour.engine != nullptr && std::string_view(behaviour.engine) == "tree";
}

// Copies an array whose elements lie `stride` bytes apart.
template <class Record>
std::vector<Record> unstrided(const Record* records, uint32_t count, uint32_t stride) {
    std::vector<Record> copies(count);
    for (uint32_t index = 0; index < count; ++index) {
        copies[index] = *EBT_AT(const Record, records, stride, index);
    }
    return copies;
}

inline std::vector<ebt_rating> ratings_in(const ebt_npc_details& details) {
    return unstrided(details.ratings, details.rating_count, details.rating_stride);
}

} // namespace ebertan::studio
