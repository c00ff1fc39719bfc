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
    enum class Call : uint8_t { Add, Think };

    Batch(Minds& minds, const Job& job, Call call, std::optional<uint32_t> common_state = std::nullopt)
        : minds_(minds), job_(job), call_(call), common_state_(common_state) {}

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
        const ebt_batch batch{.count = count_,
                              .tick = systems.scene.now.tick,
                              .senses = senses_.data(),
                              .intents = intents_.data()};
        const Failure failure = call_ == Call::Add ? job_.behaviour->add(*job_.lane, batch)
                                                   : job_.behaviour->think(*job_.lane, batch, common_state_);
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
    std::optional<uint32_t> common_state_;
    uint32_t count_ = 0;
    std::array<NpcIndex, capacity> npcs_;
    alignas(64) std::array<ebt_senses, capacity> senses_;
    alignas(64) std::array<ebt_intent, capacity> intents_;
};

void Minds::assign(NpcIndex npc, const Role& role) {
    Mind& mind = minds_[npc];
    mind.role = &role;
    mind.turn = next_turns_[role.every]++;
    mind.shown_state = role.start_state;
    take_seat(npc, std::nullopt);
}

void Minds::take_seat(NpcIndex npc, std::optional<uint32_t> wanted) {
    Behaviour& behaviour = *minds_[npc].role->behaviour;
    size_t lane = behaviour.lanes().size();
    minds_[npc].seat_number = behaviour.seat(npc, wanted);
    for (; lane < behaviour.lanes().size(); ++lane) {
        jobs_.push_back({&behaviour, &behaviour.lanes()[lane]});
    }
}

void Minds::unassign(NpcIndex npc) {
    Mind& mind = minds_[npc];
    if (mind.role != nullptr) {
        stop(npc);
        mind.role->behaviour->unseat(mind.seat_number);
        mind = {.busy_at = mind.busy_at, .suspended = mind.suspended};
        faults_.erase(npc);
    }
}

void Minds::forgive() {
    std::vector<NpcIndex> living;
    for (const auto& [npc, message] : std::exchange(faults_, {})) {
        minds_[npc].faulted = false;
        if (systems_.scene.roster[npc].alive) {
            living.push_back(npc);
        }
    }
    start(living);
}

void Minds::start(std::span<const NpcIndex> npcs) {
    for (auto npc = npcs.begin(); npc != npcs.end();) {
        const Mind& first = minds_[*npc];
        if (first.role == nullptr || first.faulted) {
            ++npc;
            continue;
        }
        const auto joins_first = [&](const Mind& mind) {
            return mind.role != nullptr && !mind.faulted && mind.seat().lane == first.seat().lane;
        };
        Batch batch(*this, {first.role->behaviour, first.seat().lane}, Batch::Call::Add);
        for (; npc != npcs.end() && joins_first(minds_[*npc]); ++npc) {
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
        mind.role->behaviour->remove(mind.seat());
    }
}

void Minds::think(const ParallelFor& threads) {
    for (const Job& job : jobs_) {
        if (job.lane->index == 0) {
            prepare(*job.behaviour);
        }
    }
    const auto think_if = [&](const Job& job, bool on_ticking_thread) {
        if (job.behaviour->needs_ticking_thread == on_ticking_thread) {
            const Trace::Span traced = threads.span(job.behaviour->name().c_str());
            think(job);
        }
    };
    threads(static_cast<uint32_t>(jobs_.size()), [&](uint32_t job) { think_if(jobs_[job], false); });
    size_t waiting = 0;
    for (const Job& job : jobs_) {
        think_if(job, true);
        job.lane->request_slack.trim(job.lane->requests);
        waiting += job.lane->requests.size();
    }
    request_slack_.trim(requests_, waiting);
}

void Minds::prepare(Behaviour& behaviour) {
    const Failure failure = behaviour.prepare(systems_.scene.now.tick);
    if (!failure) {
        return;
    }
    for (const Lane& lane : behaviour.lanes()) {
        for (const NpcIndex npc : lane.members) {
            if (npc != nobody) {
                minds_[npc].fault(*failure);
            }
        }
    }
}

void Minds::think(const Job& job) {
    if (!times_states) {
        think(job, std::nullopt);
        return;
    }
    for (uint32_t state = 0; state < job.behaviour->states().size(); ++state) {
        think(job, state);
    }
}

void Minds::think(const Job& job, std::optional<uint32_t> state) {
    const Scene& scene = systems_.scene;
    const auto is_due = [&](NpcIndex npc, const Mind& mind) {
        const Detail::Attention attention = systems_.detail[npc];
        return scene.now.due(mind.role->every * attention.think, mind.turn) || attention.woken ||
               (scene.roster.news[npc].happened & (EBT_HAPPENED_MESSAGE | EBT_HAPPENED_STIMULUS)) != 0;
    };
    Batch batch(*this, job, Batch::Call::Think, state);
    const std::span<const NpcIndex> members = job.lane->members;
    for (size_t slot = 0; slot < members.size(); ++slot) {
        constexpr size_t ahead = 6;
        if (slot + 2 * ahead < members.size() && members[slot + 2 * ahead] != nobody) {
            prefetch(minds_[members[slot + 2 * ahead]]);
        }
        if (slot + ahead < members.size() && members[slot + ahead] != nobody) {
            prefetch_senses(systems_, members[slot + ahead], minds_[members[slot + ahead]]);
        }
        const NpcIndex npc = members[slot];
        if (npc == nobody) {
            continue;
        }
        const Mind& mind = minds_[npc];
        if (mind.running && !mind.faulted && !mind.suspended && (!state || mind.shown_state == *state) &&
            is_due(npc, mind)) {
            batch.add(npc);
        }
    }
    batch.flush();
}

std::span<Request> Minds::take_requests() {
    requests_.clear();
    for (const Job& job : jobs_) {
        std::move(job.lane->requests.begin(), job.lane->requests.end(), std::back_inserter(requests_));
        job.lane->requests.clear();
    }
    std::sort(requests_.begin(), requests_.end(), [](const Request& left, const Request& right) {
        return std::pair(left.npc, left.order) < std::pair(right.npc, right.order);
    });
    for (const Request& request : requests_) {
        if (const auto* remark = std::get_if<Remark>(&request.what);
            remark != nullptr && remark->event == EBT_EVENT_FAULT) {
            faults_[request.npc] = remark->text;
        }
    }
    return requests_;
}

const char* Minds::fault(NpcIndex npc) const {
    const auto found = faults_.find(npc);
    return found == faults_.end() ? nullptr : found->second.c_str();
}

} // namespace ebertan::core
