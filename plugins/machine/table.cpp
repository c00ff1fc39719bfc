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

} // namespace

void Table::think(const ebt_batch& batch) const {
    std::array<Members, most_states> by_state;
    std::fill_n(by_state.begin(), rows_.size(), 0);
    for (uint32_t first = 0; first < batch.count; first += Squad::capacity) {
        Members faulted = 0;
        think(Squad(batch, first, faulted), std::min(batch.count - first, Squad::capacity), by_state.data());
    }
}

// `by_state` is all zeros before and after.
void Table::think(const Squad& squad, uint32_t count, Members* by_state) const {
    Members waiting = 0;
    Members fresh = 0;
    Members checking = 0;
    const Squad view = squad;
    for (uint32_t member = 0; member < count; ++member) {
        const Members bit = Members{1} << member;
        const Npc npc = view.npc(member);
        uint32_t& left = view.progress(member).thinks_to_check;
        by_state[npc.intent().state] |= bit;
        waiting |= bit;
        fresh |= left == 0 ? bit : 0;
        checking |= left <= 1 ? bit : 0;
        left = left <= 1 ? *static_cast<const uint32_t*>(npc.senses().settings) : left - 1;
    }
    while (waiting != 0) {
        const uint32_t state = squad.npc(std::countr_zero(waiting)).intent().state;
        const Members members = std::exchange(by_state[state], 0);
        waiting &= ~members;
        if ((members & fresh) != 0) {
            enter(state, squad, members & fresh);
        }
        advance(rows_[state], squad, members, members & checking);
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
    for_each(members, [&](uint32_t member) {
        squad.npc(member).intent().state = state;
        squad.progress(member).entered = squad.npc(member).tick();
    });
    run_all(rows_[state].enter, squad, members);
}

} // namespace ebertan::machine
