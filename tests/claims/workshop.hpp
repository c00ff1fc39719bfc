#pragma once

#include "support/puppet.hpp"

#include <doctest/doctest.h>

#include <set>

namespace ebertan::test {

inline std::string object_xml(const std::string& name, ebt_cell cell,
                              const std::string& more = R"(tags="bench")") {
    return "<Object name='" + name + "' x='" + std::to_string(cell.x) + "' z='" + std::to_string(cell.z) +
           "' " + more + "/>\n";
}

inline bool are_one(ebt_cell first, ebt_cell second) {
    return first.x == second.x && first.z == second.z;
}

// Asks for a bench until it has one, and goes there.
inline void take_a_bench(Npc npc) {
    if (const std::optional<ebt_claim> held = npc.claimed()) {
        npc.go_to(held->cell);
    } else {
        npc.claim("bench");
    }
}

class Workshop : public PuppetStage {
public:
    Workshop() : PuppetStage({.size = sizeof(ebt_world_options), .reloadable = 1}) {}

    // The object whose slot it holds; or nothing.
    [[nodiscard]] std::string held_by(const std::string& name) const {
        const char* object = world.claimed(world.find(name)).object;
        return object == nullptr ? "" : object;
    }

    [[nodiscard]] bool has_arrived(const std::string& name) const {
        return world.claimed(world.find(name)).arrived != 0;
    }
    bool arrives(const std::string& name, uint32_t most_ticks = 600) {
        return run_until([&] { return has_arrived(name); }, most_ticks);
    }

    void add_object(const char* name, ebt_cell cell, const char* tags = "bench", uint32_t slots = 0) {
        world.add_object({.size = sizeof(ebt_object_options),
                          .slot_count = slots,
                          .name = name,
                          .tags = tags,
                          .cell = cell});
    }

    void raise_wall(ebt_cell corner, uint32_t width, uint32_t depth, float height = 3) {
        world.edit_map({.size = sizeof(ebt_map_edit),
                        .corner = corner,
                        .width = width,
                        .depth = depth,
                        .has_obstacle = 1,
                        .obstacle = height});
    }
};

// Fails if a slot has another holder than says that it holds it, or two slots have one place.
inline void check_slots(const World& world) {
    std::set<std::pair<int32_t, int32_t>> places;
    std::set<ebt_npc> holders;
    bool is_sound = true;
    for (const ebt_object_info& object : world.objects()) {
        for (uint32_t index = 0; index < object.slot_count; ++index) {
            const ebt_slot_info slot = world.slot(object.name, index);
            is_sound = is_sound && places.emplace(slot.cell.x, slot.cell.z).second;
            if (slot.holder != 0) {
                const ebt_claim held = world.claimed(slot.holder);
                is_sound = is_sound && holders.insert(slot.holder).second && held.object != nullptr &&
                           std::string_view(held.object) == object.name && held.slot == index;
            }
        }
    }
    REQUIRE(is_sound);
    REQUIRE(std::ranges::count_if(world.npcs(), [&](const ebt_npc_info& npc) {
                return world.claimed(npc.npc).object != nullptr;
            }) == static_cast<ptrdiff_t>(holders.size()));
}

} // namespace ebertan::test
