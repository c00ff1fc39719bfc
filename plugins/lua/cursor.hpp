#pragma once

#include <ebertan/plugin.h>

#include <cstddef>

namespace ebertan::lua {

// Which NPC of a batch is thinking. A script reaches the host's memory through this alone, so nothing that
// it keeps can point at another NPC. luajit/records.lua declares the same layout, up to `draws`.
struct Cursor {
    const ebt_senses* senses = nullptr;
    ebt_intent* intent = nullptr;
    const ebt_senses* next_senses = nullptr;
    ebt_intent* next_intent = nullptr;
    const ebt_senses* end = nullptr;
    size_t senses_stride = 0;
    size_t intent_stride = 0;
    uint32_t draws = 0; // by math.random, in this think
    uint32_t tick = 0;
    const ebt_host* host = nullptr;

    void rewind(const ebt_batch& batch) {
        next_senses = batch.senses;
        next_intent = batch.intents;
        end = EBT_AT(const ebt_senses, batch.senses, batch.senses_stride, batch.count);
        senses_stride = batch.senses_stride;
        intent_stride = batch.intent_stride;
        tick = batch.tick;
    }

    bool advance() {
        if (next_senses == end) {
            return false;
        }
        senses = next_senses;
        intent = next_intent;
        next_senses = EBT_AT(const ebt_senses, senses, senses_stride, 1);
        next_intent = EBT_AT(ebt_intent, intent, intent_stride, 1);
        draws = 0;
        return true;
    }
};

} // namespace ebertan::lua
