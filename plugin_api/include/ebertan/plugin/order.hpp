// The order in which the NPCs of a batch think. Part of <ebertan/plugin.hpp>.
#pragma once

#include <ebertan/plugin.h>

#include <array>
#include <numeric>

namespace ebertan::detail {

// Orders part of a batch so that NPCs in the same state are consecutive. The processor can then predict a
// behaviour's `switch`, which saves more time than the sorting takes.
class StateOrder {
public:
    static constexpr uint32_t most = 256;

    // Orders up to `most` NPCs, starting at the index `first`.
    StateOrder(const ebt_batch& batch, uint32_t first)
        : first_(first), count_(batch.count - first < most ? batch.count - first : most), at_(count_) {
        const auto state_of = [intents = EBT_AT(const ebt_intent, batch.intents, batch.intent_stride, first),
                               stride = batch.intent_stride](uint32_t index) {
            return EBT_AT(const ebt_intent, intents, stride, index)->state;
        };
        // Sorting gains nothing if nearly all NPCs are in one state. The first few serve as a sample.
        constexpr uint32_t sampled = 16;
        uint32_t changes = 0;
        for (uint32_t index = 1; index < sampled && index < count_; ++index) {
            changes += state_of(index) != state_of(index - 1) ? 1 : 0;
        }
        if (changes < sampled / 4) {
            std::iota(next_.begin(), next_.begin() + count_, uint16_t{1});
            next_[at_] = 0;
            return;
        }
        std::iota(next_.begin() + count_, next_.begin() + count_ + groups, static_cast<uint16_t>(count_ + 1));
        for (uint32_t index = count_; index-- > 0;) {
            uint16_t& start = next_[count_ + (state_of(index) % groups)];
            next_[index] = start;
            start = static_cast<uint16_t>(index);
        }
    }

    [[nodiscard]] uint32_t count() const { return count_; }

    // Returns the next NPC's index in the batch. Call it at most `count` times.
    uint32_t take() {
        do {
            at_ = next_[at_];
        } while (at_ >= count_);
        return first_ + at_;
    }

private:
    static constexpr uint32_t groups = 16; // any further states share these groups

    uint32_t first_;
    uint32_t count_;
    uint32_t at_;

    // A linked list that starts at `count_`. Entries from `count_` up are not NPCs, but the heads of groups.
    std::array<uint16_t, most + groups> next_;
};

} // namespace ebertan::detail
