#pragma once

#include "claims/claims.hpp"
#include "places/places.hpp"
#include "simulation/bodies.hpp"
#include "simulation/roles.hpp"

namespace ebertan::core {

// An NPC that a game asks for.
struct Newcomer {
    std::string name; // empty makes one up
    Outfit outfit;
    BehaviourChoice behaviour;
    std::optional<Side> side;
    Cell cell{};
    float heading = 0;
    std::optional<Point> position = std::nullopt; // in place of the cell
    bool game_moves = false;

    void transfer(auto& archive) {
        archive(name, outfit, behaviour, side, cell, heading, position, game_moves);
    }
};

// NPCs' coming and going, in every subsystem at once.
class Population {
public:
    Population(const ScenarioDefinition& scenario, Movers& movers, Scene& scene, Perception& perception,
               Post& post, Detail& detail, Walkers& walkers, Steering& steering, const Bodies& bodies,
               Combat& combat, Tasks& tasks, Claims& claims, Minds& minds, Places& places, Groups& groups,
               Roles& roles, Squads& squads)
        : scenario_(scenario), movers_(movers), scene_(scene), perception_(perception), post_(post),
          detail_(detail), walkers_(walkers), steering_(steering), bodies_(bodies), combat_(combat),
          tasks_(tasks), claims_(claims), minds_(minds), places_(places), groups_(groups), roles_(roles),
          squads_(squads) {}

    // The scenario's NPCs: first their bodies, and once the groups are set up, the rest. One that cannot be
    // placed still gets a body, so that others can name it.
    void make_bodies(Diagnostics& diagnostics);
    void assign_roles(Diagnostics& diagnostics);
    void begin();

    // The name must be new. It has no role and no tasks yet.
    NpcIndex make_body(const std::string& name, uint32_t group, Cell cell);
    // Those of its group, from this one on.
    void give_tasks(NpcIndex npc, size_t first = 0);

    // A game's orders. Each throws InputError or Nonsensical, and has then changed nothing.
    ebt_npc add(const Newcomer& newcomer);
    void remove(NpcIndex npc);
    void set_behaviour(NpcIndex npc, const BehaviourChoice& choice);
    void revive(NpcIndex npc, float hp); // its behaviour is yet to be started

    void bury(NpcIndex npc);
    // Has it stand, dead or alive, as one of its group would that started on this cell.
    void send_to(NpcIndex npc, Cell cell);

    // For some of the dead, in order, whose groups now respawn otherwise. They wait from now on.
    void bury_again(std::span<const NpcIndex> npcs);
    // Brings back the dead who are due. Their behaviours are yet to be started.
    std::span<const NpcIndex> respawn();

    [[nodiscard]] const GroupDefinition& group_of(NpcIndex npc) const {
        return *groups_[parts_[npc].group].definition;
    }
    [[nodiscard]] size_t size() const { return parts_.size(); }
    [[nodiscard]] uint32_t group_index_of(NpcIndex npc) const { return parts_[npc].group; }
    [[nodiscard]] Side side_of(const GroupDefinition& group) const {
        return static_cast<Side>(group.side.value_or(scenario_.characters[group.character].side));
    }

    auto state() { return std::tie(parts_, respawns_); }

    [[nodiscard]] SavedPopulation save() const;
    void transfer_bodies(Archive& archive);
    // Once the squads are read: for those whose groups now name other squads.
    void enlist_anew();
    // Before the bodies are read. Its groups must be indices of this world's.
    void load(const SavedPopulation& saved);
    // The role that each NPC is to have, once the groups are set up.
    std::vector<const Role*> roles_for(const SavedPopulation& saved, Diagnostics& diagnostics);

private:
    struct Part {
        uint32_t group = 0;
        bool is_chosen = false; // the game has chosen its behaviour, or to give it none
    };

    void reserve(size_t count);
    void enrol(NpcIndex npc);
    void stop_everything(NpcIndex npc);
    NpcIndex make_body(const std::string& name, uint32_t group, const Place& place, float heading);
    [[nodiscard]] bool will_step(const Newcomer& newcomer) const;
    [[nodiscard]] Place place_for(const Newcomer& newcomer) const;
    void check_room(const Newcomer& newcomer, const Place& place) const;
    void come_back(NpcIndex npc);
    void respawn_at(uint32_t tick, NpcIndex npc);

    const ScenarioDefinition& scenario_;
    Movers& movers_;
    Scene& scene_;
    Perception& perception_;
    Post& post_;
    Detail& detail_;
    Walkers& walkers_;
    Steering& steering_;
    const Bodies& bodies_;
    Combat& combat_;
    Tasks& tasks_;
    Claims& claims_;
    Minds& minds_;
    Places& places_;
    Groups& groups_;
    Roles& roles_;
    Squads& squads_;

    std::vector<Part> parts_;                        // by NPC
    std::vector<SavedPopulation::Respawn> respawns_; // a heap, the first due on top
    std::vector<NpcIndex> respawned_;
};

} // namespace ebertan::core
