#pragma once

#include "foundation/log.hpp"
#include "foundation/parallel_for.hpp"
#include "world/mind.hpp"
#include "world/systems.hpp"

#include <map>
#include <span>

namespace ebertan::core {

// Every NPC's mind, and the calling of behaviours in batches.
class Minds {
public:
    explicit Minds(Systems& systems) : systems_(systems) {}

    void reserve(size_t count) { minds_.reserve(count); }

    // For an NPC that has just been added to the roster.
    void enrol(NpcIndex npc) { entry_for(minds_, npc) = {}; }

    [[nodiscard]] Mind& operator[](NpcIndex npc) { return minds_[npc]; }
    [[nodiscard]] const Mind& operator[](NpcIndex npc) const { return minds_[npc]; }

    // `role` must outlive this object.
    void assign(NpcIndex npc, const Role& role);
    void unassign(NpcIndex npc);

    // Hands NPCs to their behaviours, to begin afresh. One that has faulted stays stopped.
    void start(std::span<const NpcIndex> npcs);
    void stop(NpcIndex npc);

    // Lets those who have faulted start afresh.
    void forgive();

    // The think phase.
    void think(const ParallelFor& threads);

    // What all have asked for since the last call, in NPC order. Valid until the next call.
    std::span<Request> take_requests();

    // Why it faulted, or null.
    [[nodiscard]] const char* fault(NpcIndex npc) const;

    bool times_states = false;

    // Reading needs the roles assigned, and starts everyone. Throws InputError if a behaviour fails.
    void transfer(Archive& archive, const Log& log);

private:
    struct Job {
        Behaviour* behaviour;
        Lane* lane;
    };

    class Batch;
    class Transfer;

    void take_seat(NpcIndex npc, std::optional<uint32_t> wanted);
    void transfer_seats(Archive& archive);
    void prepare(Behaviour& behaviour);
    void think(const Job& job);
    void think(const Job& job, std::optional<uint32_t> state);

    Systems& systems_;
    Column<Mind> minds_;
    std::vector<Job> jobs_;
    std::vector<Request> requests_;
    Slack request_slack_;
    std::map<uint32_t, uint32_t> next_turns_; // by think interval
    std::map<NpcIndex, std::string> faults_;
};

} // namespace ebertan::core
