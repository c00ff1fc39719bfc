#include "world/minds.hpp"

#include "world/intent_check.hpp"
#include "world/senses.hpp"

#include <algorithm>
#include <iterator>

namespace ebertan::core {

// Senses are filled just before they are read, and intents checked just after they are written, so that a
// batch never leaves the cache and the world keeps no record of either.
class Minds::Batch {
public:
    using Call = Behaviour::Failure (Behaviour::*)(Lane&, ebt_batch);

    Batch(Minds& minds, const Job& job, Call call) : minds_(minds), job_(job), call_(call) {}

    void add(NpcIndex npc) {
        Mind& mind = minds_[npc];
        fill_senses(minds_.systems_, npc, mind, senses_[count_]);
        intents_[count_] = mind.intent;
        npcs_[count_] = npc;
        if (++count_ == capacity) {
            flush();
        }
    }

    void flush() {
        if (count_ == 0) {
            return;
        }
        Systems& systems = minds_.systems_;
        const Behaviour::Failure failure = (job_.behaviour->*call_)(*job_.lane, {.count = count_,
                                                                                 .tick = systems.scene.now.tick,
                                                                                 .senses = senses_.data(),
                                                                                 .intents = intents_.data()});
        for (uint32_t index = 0; index < count_; ++index) {
            Mind& mind = minds_[npcs_[index]];
            if (failure) {
                mind.fault(*failure);
            } else if (!mind.faulted) {
                accept_intent(systems, npcs_[index], mind, intents_[index]);
            }
        }
        count_ = 0;
    }

private:
    static constexpr uint32_t capacity = 256;

    Minds& minds_;
    Job job_;
    Call call_;
    uint32_t count_ = 0;
    std::array<NpcIndex, capacity> npcs_;
    alignas(64) std::array<ebt_senses, capacity> senses_;
    alignas(64) std::array<ebt_intent, capacity> intents_;
};

void Minds::assign(NpcIndex npc, const Role& role) {
    Mind& mind = minds_[npc];
    mind.role = &role;
    mind.seat = role.behaviour->seat(npc);
    mind.turn = next_turns_[role.every]++;
    mind.shown_state = role.start_state;
    if (mind.seat.lane->members.size() == 1) {
        jobs_.push_back({role.behaviour, mind.seat.lane});
    }
}

void Minds::start(std::span<const NpcIndex> npcs) {
    for (auto npc = npcs.begin(); npc != npcs.end();) {
        const Mind& first = minds_[*npc];
        if (first.role == nullptr || first.faulted) {
            ++npc;
            continue;
        }
        Batch batch(*this, {first.role->behaviour, first.seat.lane}, &Behaviour::add);
        for (; npc != npcs.end() && minds_[*npc].seat.lane == first.seat.lane && !minds_[*npc].faulted; ++npc) {
            Mind& mind = minds_[*npc];
            mind.intent = first_intent(mind.role->start_state);
            mind.shown_state = mind.role->start_state;
            mind.running = true;
            batch.add(*npc);
        }
        batch.flush();
    }
}

void Minds::stop(NpcIndex npc) {
    Mind& mind = minds_[npc];
    mind.intent = first_intent(mind.shown_state);
    if (std::exchange(mind.running, false)) {
        mind.role->behaviour->remove(mind.seat);
    }
}

void Minds::think(const ParallelFor& parallel_for) {
    for (const Job& job : jobs_) {
        if (job.lane->index == 0) {
            prepare(*job.behaviour);
        }
    }
    parallel_for(static_cast<uint32_t>(jobs_.size()), [&](uint32_t job) { think(jobs_[job]); });
}

void Minds::prepare(Behaviour& behaviour) {
    const Behaviour::Failure failure = behaviour.prepare(systems_.scene.now.tick);
    if (!failure) {
        return;
    }
    for (const Lane& lane : behaviour.lanes()) {
        for (const NpcIndex npc : lane.members) {
            minds_[npc].fault(*failure);
        }
    }
}

void Minds::think(const Job& job) {
    Batch batch(*this, job, &Behaviour::think);
    for (const NpcIndex npc : job.lane->members) {
        const Mind& mind = minds_[npc];
        if (mind.running && !mind.faulted && systems_.scene.now.due(mind.role->every, mind.turn)) {
            batch.add(npc);
        }
    }
    batch.flush();
}

std::span<const Remark> Minds::take_remarks() {
    remarks_.clear();
    for (const Job& job : jobs_) {
        std::move(job.lane->remarks.begin(), job.lane->remarks.end(), std::back_inserter(remarks_));
        job.lane->remarks.clear();
    }
    const auto in_npc_order = [](const Remark& left, const Remark& right) { return left.npc < right.npc; };
    if (!std::is_sorted(remarks_.begin(), remarks_.end(), in_npc_order)) {
        std::stable_sort(remarks_.begin(), remarks_.end(), in_npc_order);
    }
    for (const Remark& remark : remarks_) {
        if (remark.event == EBT_EVENT_FAULT) {
            faults_[remark.npc] = remark.text;
        }
    }
    return remarks_;
}

const char* Minds::fault(NpcIndex npc) const {
    const auto found = faults_.find(npc);
    return found == faults_.end() ? nullptr : found->second.c_str();
}

} // namespace ebertan::core
