#pragma once

#include "foundation/log.hpp"
#include "foundation/parallel_for.hpp"
#include "minds/motives.hpp"
#include "minds/request.hpp"
#include "minds/saved_minds.hpp"
#include "minds/senses.hpp"

#include <unordered_set>

namespace ebertan::core {

// Every NPC's mind, and the calling of behaviours in batches.
class Minds {
public:
    Minds(const ebt_host& host, Scene& scene, const Senses& senses, const Combat& combat, const Detail& detail)
        : host_(host), scene_(scene), senses_(senses), combat_(combat), detail_(detail) {}

    void reserve(size_t count) {
        minds_.reserve(count);
        motives.reserve(count);
    }
    // For an NPC that has just been added to the roster.
    void enrol(NpcIndex npc) { entry_for(minds_, npc) = {}; }

    [[nodiscard]] Mind& operator[](NpcIndex npc) { return minds_[npc]; }
    [[nodiscard]] const Mind& operator[](NpcIndex npc) const { return minds_[npc]; }
    [[nodiscard]] std::span<const Mind> all() const { return minds_; }

    // These three are for an NPC that has a role.
    [[nodiscard]] std::span<char> memory(NpcIndex npc) {
        return seats_[minds_[npc].role->behaviour_index].memory(minds_[npc].seat());
    }
    // Empty unless notes are kept, and it has thought since.
    [[nodiscard]] std::span<char> notes(NpcIndex npc) {
        const Role& role = *minds_[npc].role;
        return seats_[role.behaviour_index].notes(minds_[npc].seat(), role.behaviour->notes_size());
    }
    [[nodiscard]] Outbox& outbox(NpcIndex npc) const {
        return *outboxes_[minds_[npc].role->behaviour_index][minds_[npc].seat().lane];
    }

    // By a behaviour's index. Null until it has had an NPC.
    [[nodiscard]] const Seats* seats(uint32_t behaviour) const {
        return behaviour < seats_.size() && !seats_[behaviour].lanes().empty() ? &seats_[behaviour] : nullptr;
    }

    // `role` must last until the NPC has another.
    void assign(NpcIndex npc, const Role& role, std::optional<uint32_t> wanted_seat = std::nullopt);
    void unassign(NpcIndex npc);

    // Hands NPCs to their behaviours, to begin afresh. One that has faulted stays stopped.
    void start(std::span<const NpcIndex> npcs);
    // For those who are about to get their memory back: all that they ask for is dropped. Gives the first
    // fault.
    Failure start_in_silence(std::span<const NpcIndex> npcs);
    void stop(NpcIndex npc);

    void fault(NpcIndex npc, std::string message);
    // Why it faulted, or null.
    [[nodiscard]] const char* fault_of(NpcIndex npc) const;
    // Lets those who have faulted start afresh.
    void forgive();

    // Whether it is its turn to think in this tick. For an NPC that has a role.
    [[nodiscard]] bool is_due(NpcIndex npc, const Mind& mind) const {
        const Detail::Attention attention = detail_[npc];
        return scene_.now.due(mind.role->every * attention.think, mind.turn) || attention.woken ||
               (scene_.roster.news[npc].happened & (EBT_HAPPENED_MESSAGE | EBT_HAPPENED_STIMULUS)) != 0;
    }

    // While it thinks: its thinks before this tick may be skipped.
    void sleep(NpcIndex npc, uint32_t until);
    void wake(NpcIndex npc) { scene_.roster.wake(npc); }

    // The think phase.
    void think(const ParallelFor& threads);

    // What all have asked for since the last call, in NPC order. Valid until the next call.
    std::span<Request> take_requests();

    auto state() { return std::tie(minds_, seats_, next_turns_, faults_, motives); }

    // Behaviours that go on running are not asked for what they keep. Throws InputError if one fails.
    SavedMinds save(std::span<const std::shared_ptr<Behaviour>> behaviours,
                    const std::unordered_set<const Behaviour*>& running_on = {});
    // Gives everyone its role, which may be null, and starts it where it was. Throws InputError or Unreadable.
    void load(const SavedMinds& saved, std::span<const Role* const> roles, const Log& log);
    // Likewise, before that.
    void load(const SavedMinds::Idle& saved, uint32_t index, Behaviour& behaviour);

    bool times_states = false;
    bool keeps_notes = false;
    Motives motives;

private:
    struct Job {
        Behaviour* behaviour;
        uint32_t behaviour_index;
        uint32_t lane;
        Outbox* outbox;
    };

    class Batch;

    using Loss = std::pair<std::string, std::string>; // why, and what NPCs do for it

    [[nodiscard]] bool sleeps_on(NpcIndex npc) const;
    [[nodiscard]] std::span<const NpcIndex>
    find_due(std::span<const NpcIndex> members, std::optional<uint32_t> state, std::span<NpcIndex> room) const;
    void open_lanes(uint32_t index, Behaviour& behaviour);
    void prepare(const Job& job);
    void think(const Job& job);
    void think(const Job& job, std::optional<uint32_t> state);
    void resume_all(const SavedMinds& saved, std::span<const Role* const> roles, const Log& log);
    std::vector<Loss> resume(NpcIndex npc, const SavedMinds::Behaviour& behaviour,
                             const SavedMinds::Driven& saved, const LayoutMatch& match);
    SavedMinds::Motive motive_of(NpcIndex npc);
    void restore(NpcIndex npc, const SavedMinds::Motive& motive, bool has_same_layout);
    void insist(const Failure& failure, NpcIndex npc, std::string_view deed) const;

    const ebt_host& host_;
    Scene& scene_;
    const Senses& senses_;
    const Combat& combat_;
    const Detail& detail_;

    Column<Mind> minds_;
    std::vector<Seats> seats_;                // by behaviour
    std::map<uint32_t, uint32_t> next_turns_; // by think interval
    std::map<NpcIndex, std::string> faults_;

    std::vector<std::vector<std::unique_ptr<Outbox>>> outboxes_; // by behaviour and lane
    std::vector<Job> jobs_;                                      // one for each of those
    std::vector<Request> requests_;
    Slack request_slack_;
};

} // namespace ebertan::core
