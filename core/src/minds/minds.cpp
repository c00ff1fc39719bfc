#include "minds/minds.hpp"

#include "foundation/stopwatch.hpp"
#include "minds/intent_check.hpp"
#include "minds/witness.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// The same bytes have passed the check before. A call of memcmp would take three times as long.
bool needs_check(const ebt_intent& written, const ebt_intent& standing) {
    static_assert(sizeof(ebt_intent) % sizeof(uint64_t) == 0);
    const auto word_of = [](const ebt_intent& intent, size_t offset) {
        uint64_t word = 0;
        std::memcpy(&word, reinterpret_cast<const char*>(&intent) + offset, sizeof(word));
        return word;
    };
    uint64_t differences = written.action;
    for (size_t offset = 0; offset < sizeof(ebt_intent); offset += sizeof(uint64_t)) {
        differences |= word_of(written, offset) ^ word_of(standing, offset);
    }
    return differences != 0;
}

} // namespace

// Senses are filled just before they are read, and intents checked just after they are written, so that a
// batch never leaves the cache and the world keeps no record of either.
class Minds::Batch {
public:
    enum class Call : uint8_t { Add, Think };

    Batch(Minds& minds, const Job& job, Call call, std::optional<uint32_t> common_state = std::nullopt)
        : minds_(minds), job_(job), call_(call), common_state_(common_state) {}

    void add(NpcIndex npc) {
        Mind& mind = minds_[npc];
        if (const std::span<char> memory = minds_.memory(npc); !memory.empty()) {
            prefetch(memory.front()); // nothing else in a tick touches it
        }
        minds_.senses_.fill(npc, mind, senses_[count_]);
        minds_.scene_.roster.sleep[npc] = {};
        mind.has_thought = call_ == Call::Think;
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
        Seats::Lane& lane = minds_.seats_[job_.behaviour_index].lanes()[job_.lane];
        const ebt_batch batch{.size = sizeof(ebt_batch),
                              .count = count_,
                              .lane = job_.lane,
                              .tick = minds_.scene_.now.tick,
                              .host = &minds_.host_,
                              .senses = senses_.data(),
                              .intents = intents_.data(),
                              .memory = lane.memory.data(),
                              .senses_stride = sizeof(ebt_senses),
                              .intent_stride = sizeof(ebt_intent),
                              .memory_stride = job_.behaviour->descriptor().memory_size,
                              .notes = call_ == Call::Add || lane.notes.empty() ? nullptr : lane.notes.data()};
        const Witness witness(minds_.host_, *job_.outbox);
        const Failure failure =
            call_ == Call::Add ? job_.behaviour->add(batch) : job_.behaviour->think(batch, common_state_);
        if (minds_.scene_.game.answers.is_recording && job_.behaviour->is_the_games()) {
            record(witness, failure);
        }
        for (uint32_t index = 0; index < count_; ++index) {
            Mind& mind = minds_[npcs_[index]];
            if (failure) {
                minds_.fault(npcs_[index], *failure);
            } else if (!mind.faulted && needs_check(intents_[index], mind.intent)) {
                check_intent(minds_.scene_, minds_.combat_, npcs_[index], mind, intents_[index], *job_.outbox);
            }
        }
        count_ = 0;
    }

private:
    // Most thinks change nothing, and leave nothing in a recording.
    void record(const Witness& witness, const Failure& failure) const {
        const Deeds::Of kind = call_ == Call::Add ? Deeds::Of::Add : Deeds::Of::Think;
        for (uint32_t index = 0; index < count_; ++index) {
            Deeds deeds = witness.deeds_of(npcs_[index], minds_[npcs_[index]].intent, intents_[index]);
            deeds.failure = failure;
            if (deeds.intent || !deeds.deeds.empty() || failure) {
                minds_.scene_.game.answers.note(Deeds::question(kind, senses_[index].self), deeds);
            }
        }
    }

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

void Minds::assign(NpcIndex npc, const Role& role, std::optional<uint32_t> wanted_seat) {
    Mind& mind = minds_[npc];
    mind.role = &role;
    mind.turn = next_turns_[role.every]++;
    mind.shown_state = role.start_state;
    open_lanes(role.behaviour_index, *role.behaviour);
    mind.seat_number = seats_[role.behaviour_index].take(npc, wanted_seat);
    open_lanes(role.behaviour_index, *role.behaviour);
}

void Minds::open_lanes(uint32_t index, Behaviour& behaviour) {
    seats_.resize(std::max<size_t>(seats_.size(), index + 1));
    outboxes_.resize(std::max<size_t>(outboxes_.size(), index + 1));
    seats_[index].open(behaviour.descriptor().memory_size);
    for (auto lane = static_cast<uint32_t>(outboxes_[index].size()); lane < seats_[index].lanes().size();
         ++lane) {
        Outbox& outbox = *outboxes_[index].emplace_back(std::make_unique<Outbox>());
        outbox.requests.reserve(Slack::least_spare);
        jobs_.push_back({&behaviour, index, lane, &outbox});
    }
}

void Minds::unassign(NpcIndex npc) {
    Mind& mind = minds_[npc];
    if (mind.role != nullptr) {
        stop(npc);
        seats_[mind.role->behaviour_index].vacate(mind.seat_number);
        mind = {.busy_until = mind.busy_until, .suspended = mind.suspended};
        faults_.erase(npc);
    }
}

void Minds::forgive() {
    std::vector<NpcIndex> living;
    for (const auto& [npc, message] : std::exchange(faults_, {})) {
        minds_[npc].faulted = false;
        if (scene_.roster[npc].alive) {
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
            return mind.role != nullptr && !mind.faulted && mind.role->behaviour == first.role->behaviour &&
                   mind.seat().lane == first.seat().lane;
        };
        Batch batch(*this,
                    {first.role->behaviour, first.role->behaviour_index, first.seat().lane, &outbox(*npc)},
                    Batch::Call::Add);
        for (; npc != npcs.end() && joins_first(minds_[*npc]); ++npc) {
            Mind& mind = minds_[*npc];
            mind.intent = first_intent(mind.role->start_state);
            mind.shown_state = mind.role->start_state;
            mind.running = true;
            mind.has_thought = false;
            std::ranges::fill(memory(*npc), 0);
            std::ranges::fill(notes(*npc), 0);
            motives.forget(*npc);
            batch.add(*npc);
        }
        batch.flush();
    }
}

Failure Minds::start_in_silence(std::span<const NpcIndex> npcs) {
    start(npcs);
    for (const Request& request : take_requests()) {
        if (const auto* remark = std::get_if<Remark>(&request.what);
            remark != nullptr && remark->event == EBT_EVENT_FAULT) {
            return fmt::format("{} ({}) cannot be started: {}", scene_.roster.name(request.npc),
                               minds_[request.npc].role->name, remark->text);
        }
    }
    return std::nullopt;
}

void Minds::fault(NpcIndex npc, std::string message) {
    if (!std::exchange(minds_[npc].faulted, true)) {
        outbox(npc).add(npc, Remark{EBT_EVENT_FAULT, std::move(message)});
    }
}

void Minds::sleep(NpcIndex npc, uint32_t until) {
    if (minds_[npc].has_thought) {
        scene_.roster.sleep[npc] = {until, static_cast<uint8_t>(senses_.movement(npc))};
    }
}

inline bool Minds::sleeps_on(NpcIndex npc) const {
    const Sleep& sleep = scene_.roster.sleep[npc];
    return scene_.roster.is_asleep(npc, scene_.now.tick) &&
           (sleep.is_still || sleep.movement == senses_.movement(npc));
}

void Minds::stop(NpcIndex npc) {
    Mind& mind = minds_[npc];
    mind.intent = first_intent(mind.shown_state);
    motives.forget(npc);
    scene_.roster.wake(npc);
    if (std::exchange(mind.running, false)) {
        mind.role->behaviour->remove(mind.seat());
    }
}

void Minds::think(const ParallelFor& threads) {
    motives.note_offers_of(keeps_notes ? minds_.size() : 0);
    // A restore may have closed a lane again.
    const auto is_open = [&](const Job& job) {
        return job.behaviour_index < seats_.size() && job.lane < seats_[job.behaviour_index].lanes().size();
    };
    for (const Job& job : jobs_) {
        if (job.lane == 0 && is_open(job)) {
            prepare(job);
        }
    }
    const auto think_if = [&](const Job& job, bool on_ticking_thread) {
        if (job.behaviour->footprint().needs_ticking_thread == on_ticking_thread && is_open(job)) {
            const Trace::Span traced = threads.span(job.behaviour->name().c_str());
            think(job);
        }
    };
    threads(static_cast<uint32_t>(jobs_.size()), [&](uint32_t job) { think_if(jobs_[job], false); });
    size_t waiting = 0;
    for (const Job& job : jobs_) {
        think_if(job, true);
        job.outbox->slack.trim(job.outbox->requests);
        waiting += job.outbox->requests.size();
    }
    request_slack_.trim(requests_, waiting);
}

void Minds::prepare(const Job& job) {
    const Failure failure = job.behaviour->prepare(scene_.now.tick);
    if (!failure) {
        return;
    }
    if (Deeds deeds{.failure = failure}; job.behaviour->is_the_games()) {
        scene_.game.answers.note(Deeds::question(Deeds::Of::Prepare, 0, job.behaviour->descriptor().name),
                                 deeds);
    }
    for (const Seats::Lane& lane : seats_[job.behaviour_index].lanes()) {
        for (const NpcIndex npc : lane.members) {
            if (npc != nobody) {
                fault(npc, *failure);
            }
        }
    }
}

void Minds::think(const Job& job) {
    Seats::Lane& lane = seats_[job.behaviour_index].lanes()[job.lane];
    const size_t notes_size = keeps_notes ? lane.members.size() * job.behaviour->notes_size() : 0;
    if (lane.notes.size() < notes_size) {
        for (const NpcIndex npc : lane.members) {
            if (npc != nobody) {
                scene_.roster.wake(npc); // to write its first notes
            }
        }
    }
    lane.notes.resize(notes_size);
    if (!times_states) {
        think(job, std::nullopt);
        return;
    }
    for (uint32_t state = 0; state < job.behaviour->states().size(); ++state) {
        think(job, state);
    }
}

std::span<const NpcIndex> Minds::find_due(std::span<const NpcIndex> members, std::optional<uint32_t> state,
                                          std::span<NpcIndex> room) const {
    constexpr size_t ahead = 32; // those of a lane mostly follow each other
    const std::span<const Mind> minds = minds_;
    size_t count = 0;
    for (const NpcIndex npc : members) {
        if (npc != nobody && !sleeps_on(npc)) {
            prefetch(minds[std::min(npc + ahead, minds.size() - 1)].running);
            const Mind& mind = minds[npc];
            room[count] = npc;
            count += static_cast<size_t>(mind.running && !mind.faulted && !mind.suspended &&
                                         (!state || mind.shown_state == *state) && is_due(npc, mind));
        }
    }
    return room.first(count);
}

void Minds::think(const Job& job, std::optional<uint32_t> state) {
    Batch batch(*this, job, Batch::Call::Think, state);
    std::array<NpcIndex, Seats::npcs_before_next_lane> room;
    std::span<const NpcIndex> rest = seats_[job.behaviour_index].lanes()[job.lane].members;
    const bool prefetches = !scene_.roster.fits_the_cache();
    while (!rest.empty()) {
        const std::span<const NpcIndex> members = rest.first(std::min(rest.size(), room.size()));
        rest = rest.subspan(members.size());
        const std::span<const NpcIndex> due = find_due(members, state, room);
        const Stopwatch stopwatch(job.behaviour->whole_nanoseconds(job.lane));
        for (size_t index = 0; index < due.size(); ++index) {
            constexpr size_t ahead = 4;
            if (prefetches && index + 2 * ahead < due.size()) {
                senses_.prefetch_own(due[index + 2 * ahead]);
                prefetch(minds_[due[index + 2 * ahead]]);
                senses_.prefetch_others(due[index + ahead], minds_[due[index + ahead]]);
            }
            batch.add(due[index]);
        }
        if (rest.empty()) {
            batch.flush();
        }
    }
}

std::span<Request> Minds::take_requests() {
    requests_.clear();
    for (const Job& job : jobs_) {
        std::move(job.outbox->requests.begin(), job.outbox->requests.end(), std::back_inserter(requests_));
        job.outbox->requests.clear();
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

const char* Minds::fault_of(NpcIndex npc) const {
    const auto found = faults_.find(npc);
    return found == faults_.end() ? nullptr : found->second.c_str();
}

} // namespace ebertan::core
