#pragma once

#include "world/casting.hpp"

namespace ebertan::core {

// An NPC that a game asks for.
struct Newcomer {
    std::string name; // empty makes one up
    Outfit outfit;
    BehaviourChoice behaviour;
    std::optional<Side> side;
    Cell cell{};
    float heading = 0;

    void transfer(auto& archive) { archive(name, outfit, behaviour, side, cell, heading); }
};

// NPCs' coming and going, in every subsystem at once.
class Population {
public:
    Population(const ScenarioDefinition& scenario, Casting& casting, Host& host)
        : scenario_(scenario), casting_(casting), host_(host), systems_(host.systems) {}

    // The scenario's NPCs: first their bodies, and once the casting is set up, the rest. Each may throw
    // InputError. One that cannot be placed still gets a body, so that others can name it.
    void make_bodies(Diagnostics& diagnostics);
    void give_roles();
    void begin();

    // A game's orders. Each throws InputError or Nonsensical, and has then changed nothing.
    ebt_npc add(const Newcomer& newcomer);
    void remove(NpcIndex npc);
    void set_behaviour(NpcIndex npc, const BehaviourChoice& choice);
    void suspend(NpcIndex npc, bool suspended);

    void bury(NpcIndex npc);

    // Brings back the dead who are due. Their behaviours are yet to be started.
    std::span<const NpcIndex> respawn();

    // The casting and the bodies. Reading leaves the roles to `give_roles`.
    void transfer(Archive& archive, const Swaps& substitutes);

private:
    using Respawn = std::pair<uint32_t, ebt_npc>; // the tick first

    [[nodiscard]] const GroupDefinition& group_of(NpcIndex npc) const {
        return *casting_.group(parts_[npc].group).definition;
    }
    void reserve(size_t count);
    void enrol(NpcIndex npc, Part part);
    void give_role(NpcIndex npc, Diagnostics& diagnostics);
    void start_role(NpcIndex npc);
    void give_tasks(NpcIndex npc);
    void stop_everything(NpcIndex npc);
    void check_room(const Newcomer& newcomer) const;
    void respawn_at(uint32_t tick, NpcIndex npc);

    const ScenarioDefinition& scenario_;
    Casting& casting_;
    Host& host_;
    Systems& systems_;
    std::vector<Part> parts_;       // by NPC
    std::vector<Respawn> respawns_; // a heap, the first due on top
    std::vector<NpcIndex> respawned_;
};

} // namespace ebertan::core
