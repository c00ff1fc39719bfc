#pragma once

#include "squads/squads.hpp"
#include "walking/steering.hpp"

#include <functional>

namespace ebertan::core {

// Where in its squad's formation each NPC belongs, and how fast it and its leader must go for it to stay there.
class Formations {
public:
    // For this tick.
    struct Order {
        NpcIndex npc = nobody;
        float speed = 0; // cells a second. For a leader, that is all
        Aim aim = {};
        float heading = 0; // once it is there
        bool leads = false;
    };

    // Null for one that no behaviour drives.
    using IntentOf = std::function<const ebt_intent*(NpcIndex)>;

    Formations(const Scene& scene, Squads& squads, const Walkers& walkers, const Steering& steering)
        : scene_(scene), squads_(squads), walkers_(walkers), steering_(steering) {}

    // Between the thinking and the planning of turns.
    void give_orders(const IntentOf& intent_of);

    // Null unless it keeps formation, or leads some who do.
    [[nodiscard]] const Order* order_for(NpcIndex npc) const {
        return orders_.empty() ? nullptr : find_order(npc);
    }
    [[nodiscard]] const Order* order_to_follow(NpcIndex npc) const {
        const Order* order = order_for(npc);
        return order != nullptr && !order->leads ? order : nullptr;
    }

    // Its texts and members last until the squad changes. All is 0 for one that has none.
    [[nodiscard]] ebt_squad describe(NpcIndex npc) const;

private:
    // In cells, from the leader.
    struct Offset {
        float behind = 0;
        float right = 0;
    };

    struct Spot {
        Trail::Mark mark;
        bool is_open = true;       // or else it is as far as one gets towards it
        bool meets_a_wall = false; // what is in the way is more than a cell across
    };

    static Offset offset_of_rank(const SquadRules& rules, uint32_t rank);
    static Offset offset_in_file(const SquadRules& rules, uint32_t rank);

    [[nodiscard]] const Order* find_order(NpcIndex npc) const;
    [[nodiscard]] Point position_of(NpcIndex npc) const;
    [[nodiscard]] float way_left(NpcIndex leader, const ebt_intent* intent) const;
    [[nodiscard]] Spot spot_at(NpcIndex npc, const Trail& trail, Offset offset) const;
    static Offset offset_now(const Squad& squad, const Member& member);
    [[nodiscard]] bool is_walled_off(NpcIndex npc, const Trail& trail, Offset offset) const;
    [[nodiscard]] bool is_held_up(NpcIndex npc) const;
    float follow_leader(Squad& squad) const;
    void give_orders(Squad& squad, const IntentOf& intent_of);
    void watch_for_narrows(const Squad& squad, NpcIndex npc, float moved, bool is_marching);
    float order_to_place(const Squad& squad, NpcIndex npc, float lead);

    const Scene& scene_;
    Squads& squads_;
    const Walkers& walkers_;
    const Steering& steering_;
    std::vector<Order> orders_; // in NPC order
};

} // namespace ebertan::core
