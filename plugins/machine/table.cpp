#include "machine/table.hpp"

#include "machine/model.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ebertan::machine {
namespace {

void run_all(const Row::Steps& steps, const Squad& squad, Members members) {
    for (const auto& step : steps) {
        step->run(squad, members);
    }
}

// Counts a think. Whether it is one at which transitions are tried. What has happened, and the answer to a
// cast, are told to one think only, so that think tries them too.
bool is_due(const Squad& squad, uint32_t member) {
    const ebt_senses& senses = squad.npc(member).senses();
    const auto* interval = static_cast<const double*>(senses.settings);
    uint32_t& left = squad.progress(member).thinks_to_check;
    if (left > 1) {
        --left;
        return senses.happened != 0 || senses.cast != EBT_CAST_NONE;
    }
    left = interval == nullptr ? 1 : static_cast<uint32_t>(*interval);
    return true;
}

// Nothing else in a tick touches this memory, so it is seldom in the cache.
void prefetch_progress([[maybe_unused]] const ebt_batch& batch) {
#ifdef __GNUC__
    constexpr uint32_t in_a_line = 64 / sizeof(Progress);
    for (uint32_t index = 0; index < batch.count; index += in_a_line) {
        const uint32_t slot = EBT_AT(const ebt_senses, batch.senses, batch.senses_stride, index)->slot;
        __builtin_prefetch(EBT_AT(Progress, batch.memory, batch.memory_stride, slot));
    }
#endif
}

} // namespace

void Table::think(const ebt_batch& batch) const {
    prefetch_progress(batch);
    std::array<Members, most_states> by_state;
    std::fill_n(by_state.begin(), rows_.size(), 0);
    for (uint32_t first = 0; first < batch.count; first += Squad::capacity) {
        Members faulted = 0;
        think(Squad(batch, first, faulted), std::min(batch.count - first, Squad::capacity), by_state.data());
    }
}

// `by_state` is all zeros before and after.
void Table::think(const Squad& squad, uint32_t count, Members* by_state) const {
    Members fresh = 0;
    Members resting = 0; // from trying transitions
    Members bit = 1;
    const Squad view = squad;
    for (uint32_t member = 0; member < count; ++member, bit <<= 1) {
        const Npc npc = view.npc(member);
        by_state[npc.intent().state] |= bit;
        const uint32_t left = view.progress(member).thinks_to_check;
        if (left != 1 || npc.senses().settings != nullptr) [[unlikely]] {
            fresh |= left == 0 ? bit : 0;
            resting |= is_due(squad, member) ? 0 : bit;
        }
    }
    Members waiting = bit - 1; // all of them, even where the bit has been shifted out
    while (waiting != 0) {
        const uint32_t state = squad.npc(std::countr_zero(waiting)).intent().state;
        const Members members = std::exchange(by_state[state], 0);
        waiting &= ~members;
        if ((members & fresh) != 0) {
            enter(state, squad, members & fresh);
        }
        advance(rows_[state], squad, members, members & ~resting);
    }
}

void Table::advance(const Row& row, const Squad& squad, Members members, Members checking) const {
    for (auto way = row.ways.begin(); way != row.ways.end() && checking != 0; ++way) {
        if (const Members leaving = way->when->those_passing(squad, checking); leaving != 0) {
            run_all(row.exit, squad, leaving);
            enter(way->to, squad, leaving);
            checking &= ~leaving;
            members &= ~leaving;
        }
    }
    if (members != 0) {
        run_all(row.execute, squad, members);
    }
}

void Table::enter(uint32_t state, const Squad& squad, Members members) const {
    for_each(members, [view = squad, state](uint32_t member) {
        view.npc(member).intent().state = state;
        view.progress(member).entered = view.npc(member).tick();
    });
    run_all(rows_[state].enter, squad, members);
}

} // namespace ebertan::machine
