#pragma once

#include "minds/minds.hpp"
#include "squads/formations.hpp"
#include "walking/steering.hpp"

namespace ebertan::core {

// What is left of a turn once it is planned.
struct Turn {
    NpcIndex npc;
    Wish wish;
    bool shows_state : 1;
    bool casts : 1;
    bool ends_task : 1;
    bool is_drained : 1; // of its last hp

    [[nodiscard]] bool moves() const { return wish.kind != Wish::Kind::Nothing; }

    // If so it regains only once the turn is taken, as that decides whether it has rested.
    [[nodiscard]] bool exerts() const { return casts || moves(); }
};

// Each living NPC's turn in the act phase: its state, its action, its step, its task and its rest. Most turns
// concern nobody else, so each is first planned, on any thread, and only what is left is taken in NPC order.
class Turns {
public:
    Turns(Scene& scene, const Perception& perception, const Detail& detail, Walkers& walkers,
          Steering& steering, Combat& combat, Tasks& tasks, const Senses& senses, Minds& minds,
          Formations& formations)
        : scene_(scene), perception_(perception), detail_(detail), walkers_(walkers), steering_(steering),
          combat_(combat), tasks_(tasks), senses_(senses), minds_(minds), formations_(formations) {}

    // On many threads. Those who need a path then join the queue, in NPC order.
    void plan(const ParallelFor& threads);

    void take();

private:
    // One job's share. Returns how many of its turns have anything left.
    uint32_t plan(NpcIndex first, NpcIndex end);

    [[nodiscard]] Destination beside(NpcIndex npc, NpcIndex target, float within) const;
    [[nodiscard]] Wish flee(NpcIndex npc, NpcIndex target) const;
    void set_pace(NpcIndex npc, const ebt_intent& intent) const;
    [[nodiscard]] Wish plan_course(NpcIndex npc, const ebt_intent& intent, NpcIndex target) const;
    [[nodiscard]] Wish plan_move(NpcIndex npc, const ebt_intent& intent, NpcIndex target) const;
    [[nodiscard]] uint32_t task_movement(NpcIndex npc, const ebt_intent& intent) const;
    [[nodiscard]] float wanted_heading(NpcIndex npc, const ebt_intent& intent, NpcIndex target) const;
    void face(NpcIndex npc, Mind& mind, float wanted) const;
    void cast(NpcIndex npc, Mind& mind) const;
    void take_steps(NpcIndex npc, Wish wish, const ebt_intent& intent, NpcIndex target) const;
    void end_turn(NpcIndex npc, Mind& mind, NpcIndex target) const;

    // Changes nothing of any other NPC's, and reads of them only where they stand and whether they live.
    // Returns whether anything is left, and if so writes it to `left`.
    [[nodiscard]] bool plan_turn(NpcIndex npc, Mind& mind, Turn& left) const;
    // Likewise, for one who sleeps and stands still. It reads none of the larger records.
    [[nodiscard]] bool plan_still_turn(NpcIndex npc, Turn& left) const;
    void review_sleep(const Turn& turn, const Mind& mind) const;
    void take_turn(const Turn& turn, Mind& mind) const;

    Scene& scene_;
    const Perception& perception_;
    const Detail& detail_;
    Walkers& walkers_;
    Steering& steering_;
    Combat& combat_;
    Tasks& tasks_;
    const Senses& senses_;
    Minds& minds_;
    Formations& formations_;
    std::vector<Turn> turns_;      // each job's lie at the start of its slice, until they are closed up
    std::vector<uint32_t> counts_; // by job
    size_t count_ = 0;
};

} // namespace ebertan::core
