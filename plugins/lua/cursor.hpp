#pragma once

#include "sleep.hpp"

#include <ebertan/plugin.h>

#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace ebertan::lua {

// A hash that is the same on every platform.
inline uint32_t stirred(uint32_t hash, std::string_view text) {
    for (const char letter : text) {
        hash = (hash ^ static_cast<uint8_t>(letter)) * 16777619U;
    }
    return hash;
}

// Which NPC of a batch is thinking. A script reaches the host's memory through this alone, so nothing that
// it keeps can point at another NPC. luajit/records.lua declares the same layout, up to `draws`.
struct Cursor {
    struct Turn {
        const ebt_senses* senses;
        ebt_intent* intent;
    };

    static constexpr uint32_t most_turns = 256;

    const ebt_senses* senses = nullptr;
    ebt_intent* intent = nullptr;
    int32_t next_turn = 0;
    int32_t turn_count = 0;
    std::array<Turn, most_turns> turns{};
    std::array<uint32_t, most_turns> slots{}; // of the same NPCs, but in the order of the batch
    uint32_t draws = 0;                       // by math.random, in this think
    uint32_t first_draw = 0;
    uint32_t tick = 0;
    uint64_t runs = 0; // of the script: for some NPCs, or as a hook
    const ebt_host* host = nullptr;
    const ebt_director* director = nullptr; // while a task script runs
    const char* call_failure = nullptr;     // of the last named function
    std::string composed_text;              // the last, which a Lua error would leak from the stack

    Sleepers sleepers;

    // The bytes that the host has been asked to hold: for the batch, and by the NPC of one turn.
    uint64_t handed_over = 0;
    uint64_t handed_in_turn = 0;
    uint64_t handing_turn = 0;

    // Gives false if the batch is past the script's limit on memory, and this NPC has had more than its share.
    bool hand_over(uint64_t bytes) {
        constexpr uint64_t shares = 1024;
        handed_in_turn = std::exchange(handing_turn, turn()) == turn() ? handed_in_turn + bytes : bytes;
        handed_over += bytes;
        return handed_over <= host->script_memory || handed_in_turn <= host->script_memory / shares;
    }

    // Differs for each think, and for each call of a hook.
    [[nodiscard]] uint64_t turn() const { return runs * 2 * most_turns + static_cast<uint32_t>(next_turn); }

    // Takes up to `most_turns` NPCs, from `first` on, but for those that sleep. Those that are doing the same
    // take their turns together: they run the same branches, which the processor then predicts. No result
    // depends on the order. With `host_may_skip`, the host is told of those that sleep.
    void line_up(const ebt_batch& batch, uint32_t first, bool host_may_skip);

    // Takes the caller alone.
    void line_up(const ebt_call& call) {
        turns[0] = {call.senses, call.intent};
        senses = nullptr;
        next_turn = 0;
        turn_count = 1;
        tick = call.tick;
    }

    double next_random() { return host->random(host, senses, first_draw + draws++); }

    bool advance() {
        if (next_turn == turn_count) {
            return false;
        }
        const Turn& turn = turns[next_turn++];
        senses = turn.senses;
        intent = turn.intent;
        draws = 0;
        return true;
    }
};

} // namespace ebertan::lua
