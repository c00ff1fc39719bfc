// What ebt_npc_activity tells of an NPC, as text.
#pragma once

#include <ebertan/ebertan.hpp>

namespace ebertan::test {

// Such as "Calm >Walk", with a > for each level.
inline std::string active_in(World& world, const std::string& npc) {
    const ebt_activity activity = world.activity(world.find(npc));
    std::string all;
    for (uint32_t index = 0; index < activity.active_count; ++index) {
        const ebt_active& one = *EBT_AT(const ebt_active, activity.active, activity.active_stride, index);
        all.append(all.empty() ? "" : " ").append(one.depth, '>').append(one.name);
    }
    return all;
}

// Such as "tick 3, line 2: A to B when hp < 5; hp = 4".
inline std::string cause_in(World& world, const std::string& npc) {
    const ebt_activity activity = world.activity(world.find(npc));
    if (activity.cause == nullptr) {
        return "";
    }
    std::string all = "tick " + std::to_string(activity.cause->tick) + ", line " +
                      std::to_string(activity.cause->line) + ": " + activity.cause->text;
    for (uint32_t index = 0; index < activity.seen_count; ++index) {
        const ebt_field_value& seen =
            *EBT_AT(const ebt_field_value, activity.seen, activity.seen_stride, index);
        all.append("; ").append(seen.name).append(" = ").append(seen.text);
    }
    return all;
}

} // namespace ebertan::test
