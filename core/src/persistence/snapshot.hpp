#pragma once

#include "foundation/state_of.hpp"
#include "simulation/world.hpp"

namespace ebertan::core {

// What changes in play, but for the minds, the events and the ground.
inline auto changing_parts_of(World& world) {
    State& state = world.state;
    return std::tuple_cat(std::tie(state.scene.now), state.scene.roster.state(), state.perception.state(),
                          state.post.state(), state.detail.state(), state.walkers.state(), state.combat.state(),
                          state.tasks.state(), state.story.state(), state.claims.state(),
                          state.steering.state(), state.squads.state(), state.places.state(),
                          world.groups.state(), world.population.state(), world.task_giver.state());
}

// A world's state and its ground's differences, to be put back in place. It shares the world's content and
// tables, but may outlive it.
class Snapshot {
public:
    // Reuses its memory. Throws InputError if a behaviour has something that cannot be saved, and is then
    // empty.
    void take(World& world);

    [[nodiscard]] bool is_of(const World& world) const { return identity_ == world.identity; }
    [[nodiscard]] bool is_empty() const { return identity_ == nullptr; }

    // Throws InputError if a behaviour refuses, and the world is then as it was. After anything else it is
    // broken.
    void restore(World& world) const;

private:
    // All that is plain data.
    struct Plain {
        void take(World& world);
        void put_back(World& world) const;

        decltype(copy_of(changing_parts_of(std::declval<World&>()))) parts;
        StateOf<Minds> minds;
        Ground::State ground;
        std::string events;
    };

    // What one behaviour keeps outside the host's memory.
    struct Mementos {
        struct Entry {
            ebt_npc npc; // 0 for what they share, which comes first
            Seat seat;
            size_t end;
        };

        void take(World& world, uint32_t behaviour_index);
        [[nodiscard]] Failure give_back(Behaviour& behaviour) const;

        std::vector<Entry> entries;
        std::string bytes;
    };

    struct Comings;

    [[nodiscard]] Comings comings_in(World& world) const;
    void incarnate_again(World& world, std::span<const uint32_t> behaviours) const;
    [[nodiscard]] const Mementos& mementos_of(uint32_t behaviour) const;

    std::shared_ptr<const void> identity_;
    Plain plain_;
    std::vector<ebt_npc> handles_;                              // by NPC
    std::vector<Mementos> mementos_;                            // by behaviour
    std::vector<std::shared_ptr<const BehaviourChoice>> roles_; // held, so that they last
};

} // namespace ebertan::core
