#include "simulation/turns.hpp"

namespace ebertan::core {

uint32_t Turns::plan(NpcIndex first, NpcIndex end) {
    constexpr uint32_t ahead = 6;
    const Roster& roster = scene_.roster;
    const bool prefetches = !roster.fits_the_cache();
    uint32_t count = 0;
    for (NpcIndex npc = first; npc < end; ++npc) {
        if (roster.sleep[npc].is_still && roster.is_asleep(npc, scene_.now.tick)) {
            count += plan_still_turn(npc, turns_[first + count]) ? 1 : 0;
            continue;
        }
        if (prefetches && npc + 2 * ahead < end) {
            prefetch(minds_[npc + 2 * ahead]);
            prefetch(walkers_[npc + 2 * ahead]);
            senses_.prefetch_own(npc + 2 * ahead);
            const Mind& soon = minds_[npc + ahead];
            if (soon.intent.move == EBT_MOVE_FLEE) {
                senses_.prefetch_others(npc + ahead, soon);
                walkers_.prefetch_escape(npc + ahead);
            } else {
                roster.prefetch_body(soon.intent.target);
            }
            walkers_.prefetch_plan(npc + ahead);
        }
        if (roster[npc].alive) {
            count += plan_turn(npc, minds_[npc], turns_[first + count]) ? 1 : 0;
        }
    }
    return count;
}

void Turns::plan(const ParallelFor& threads) {
    constexpr uint32_t npcs_in_a_job = 1024;
    const Roster& roster = scene_.roster;
    turns_.resize(roster.size());
    scene_.roster.variables.begin_tick(scene_.now);
    formations_.give_orders(
        [&](NpcIndex npc) { return minds_[npc].is_driven() ? &minds_[npc].intent : nullptr; });
    counts_.resize(ParallelFor::slice_count(roster.size(), npcs_in_a_job));
    threads.in_slices("plan", roster.size(), npcs_in_a_job,
                      [&](NpcIndex first, NpcIndex end) { counts_[first / npcs_in_a_job] = plan(first, end); });

    count_ = 0;
    for (size_t job = 0; job < counts_.size(); ++job) {
        for (const Turn turn : std::span(turns_).subspan(job * npcs_in_a_job, counts_[job])) {
            turns_[count_++] = turn;
            steering_.join_queue(turn.npc, turn.wish);
        }
    }
}

// One thread waits on memory here while the others idle, so it asks early: for the records, and then for what
// they point to.
void Turns::take() {
    constexpr size_t ahead = 6;
    const Roster& roster = scene_.roster;
    for (size_t index = 0; index < count_; ++index) {
        if (index + 2 * ahead < count_) {
            const Turn& later = turns_[index + 2 * ahead];
            senses_.prefetch_own(later.npc);
            prefetch(minds_[later.npc]);
            prefetch(walkers_[later.npc]);
            if (later.shows_state) {
                minds_.motives.prefetch_for(later.npc);
            }
            const Turn& soon = turns_[index + ahead];
            roster.prefetch_body(minds_[soon.npc].intent.target);
            walkers_.prefetch_step(soon.npc, soon.wish);
            tasks_.prefetch_current(soon.npc);
            if (const Turn& next = turns_[index + ahead / 2]; next.casts && !roster.fits_the_cache()) {
                perception_.prefetch_line(next.npc, roster.find_living(minds_[next.npc].intent.target));
            }
        }
        take_turn(turns_[index], minds_[turns_[index].npc]);
    }
}

} // namespace ebertan::core
