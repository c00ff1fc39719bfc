#include "cursor.hpp"

#include <algorithm>
#include <numeric>

namespace ebertan::lua {
namespace {

constexpr uint32_t group_count = 64;

uint32_t group_of(const ebt_senses& senses, const ebt_intent& intent) {
    const uint32_t is_under_way = senses.movement == EBT_MOVEMENT_UNDER_WAY ? 1 : 0;
    const uint32_t sees_enemy = senses.nearest_enemy != 0 ? 1 : 0;
    return (intent.state * 4 + is_under_way * 2 + sees_enemy) % group_count;
}

} // namespace

void Cursor::line_up(const ebt_batch& batch, uint32_t first, bool host_may_skip) {
    const uint32_t offered = std::min(batch.count - first, most_turns);
    const auto turn_of = [batch, first](uint32_t index) { // a copy, which stays in registers
        return Turn{EBT_AT(const ebt_senses, batch.senses, batch.senses_stride, first + index),
                    EBT_AT(ebt_intent, batch.intents, batch.intent_stride, first + index)};
    };
    constexpr uint8_t asleep = group_count;
    const bool may_sleep = !sleepers.is_empty();
    uint32_t count = 0;
    std::array<uint8_t, most_turns> groups;
    std::array<uint8_t, most_turns> ranks; // within their groups
    std::array<uint32_t, group_count> places{};
    for (uint32_t index = 0; index < offered; ++index) {
        const Turn turn = turn_of(index);
        if (may_sleep && sleepers.sleeps_on(*turn.senses, batch.tick)) {
            if (host_may_skip) {
                sleepers.tell(host, *turn.senses);
            }
            groups[index] = asleep;
            continue;
        }
        slots[count++] = turn.senses->slot;
        groups[index] = static_cast<uint8_t>(group_of(*turn.senses, *turn.intent));
        ranks[index] = static_cast<uint8_t>(places[groups[index]]++);
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (uint32_t index = 0; count > 0 && index < offered; ++index) {
        if (groups[index] != asleep) {
            turns[places[groups[index]] + ranks[index]] = turn_of(index);
        }
    }
    next_turn = 0;
    turn_count = static_cast<int32_t>(count);
    tick = batch.tick;
    ++runs;
}

} // namespace ebertan::lua
