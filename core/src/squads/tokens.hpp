#pragma once

#include "definitions/squad.hpp"
#include "roster/scene.hpp"

#include <map>
#include <tuple>

namespace ebertan::core {

// Who may attack whom. Each target has one queue, whatever the squads of those in it, and the holders of its
// tokens are at the front.
class Tokens {
public:
    explicit Tokens(const Scene& scene) : scene_(scene) {}

    // It joins the queue of a living target, or stays in it. One who is striking another stays in that one's.
    void ask(NpcIndex npc, ebt_npc target, const SquadRules& rules);

    // Asks, and returns whether it may start an attack that lasts until that tick.
    [[nodiscard]] bool admit(NpcIndex npc, ebt_npc target, const SquadRules& rules, uint32_t last_tick);

    // Lets the attack that the game has ordered for the next tick start without a token.
    void excuse(NpcIndex npc) { excused_[npc] = scene_.now.tick + 1; }

    // The first waits for the end of an attack under way.
    void give_back(NpcIndex npc);
    void drop(NpcIndex npc);

    // Ends the queue of one who has died or left.
    void disperse(ebt_npc target);

    // At the end of a tick.
    void hand_round();

    // The target that it holds one for, or 0.
    [[nodiscard]] ebt_npc held_by(NpcIndex npc) const;

    void add_to(Hash& hash) const;

    auto state() { return std::tie(tickets_, queues_, excused_); }
    void transfer(Archive& archive);

private:
    // Times are in ticks.
    struct Ticket {
        ebt_npc target = 0;
        uint32_t tokens = 0; // it gets one while fewer than these are held
        uint32_t turn = 0;   // how long it may hold one while others wait, and wait without asking
        bool holds = false;
        uint32_t granted_at = 0;
        uint32_t wanted_until = 0;
        uint32_t strikes_until = 0;
    };

    using Queue = std::vector<NpcIndex>;

    void grant(const Queue& queue);
    void hand_round(Queue& queue);

    const Scene& scene_;
    std::map<NpcIndex, Ticket> tickets_;
    std::map<ebt_npc, Queue> queues_; // by target
    std::map<NpcIndex, uint32_t> excused_;
};

} // namespace ebertan::core
