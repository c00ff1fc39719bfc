#include "witness.hpp"

namespace villager {
namespace {

using ebertan::Npc;

// A target of its own side is one that it follows, or heals.
bool is_fighting(Npc npc, const ebt_sighting& seen) {
    const auto target = seen.target == 0 ? std::nullopt : npc.inspect(seen.target);
    return target && target->side != seen.side;
}

// It takes two looks to tell that someone walks.
Fact fact_of(Npc npc, const ebt_sighting& seen, const Fact* before) {
    Doing doing = Doing::Walking;
    if (is_fighting(npc, seen)) {
        doing = Doing::Fighting;
    } else if (before == nullptr || is_same(before->cell, seen.cell)) {
        doing = Doing::Standing;
    }
    return {
        .who = seen.npc,
        .tick = npc.tick(),
        .cell = seen.cell,
        .doing = doing,
        .way = point_of(seen.heading),
        .is_news = seen.type == EBT_CHARACTER_ENEMY || seen.type == EBT_CHARACTER_BOSS,
    };
}

// It saw this character at its last look, and no longer does: so it saw it fall, or go.
void see_off(Npc npc, Fact& fact) {
    if (const auto living = npc.inspect(fact.who)) {
        if (fact.doing == Doing::Standing && !is_same(living->cell, fact.cell)) {
            fact.doing = Doing::Walking;
            fact.way = point_towards(fact.cell, living->cell);
        }
    } else if (npc.host()->npc_name(npc.host(), fact.who) != nullptr) {
        fact.doing = Doing::Dead;
        fact.tick = npc.tick();
    }
}

// A cell stands for the villager's own floor.
bool can_see(Npc npc, const ebt_sighting& other) {
    const bool is_on_its_floor = std::abs(other.position.y - npc.point_at(other.cell).y) < 1;
    return is_on_its_floor ? npc.can_see(other.cell) : npc.can_see_point(other.position);
}

bool was_in_view(const Fact& fact, uint32_t last_look) {
    return fact.tick == last_look && !fact.is_hearsay && fact.doing != Doing::Dead;
}

} // namespace

Scene look_around(Npc npc, Recollection& recollection, uint32_t last_look, float reach) {
    Scene scene;
    float nearest_fight = 0;
    for (const ebt_sighting& seen : npc.seen(EBT_RELATION_ENEMY | EBT_RELATION_NEUTRAL)) {
        const Fact fact = fact_of(npc, seen, recollection.about(seen.npc));
        if (fact.doing == Doing::Fighting && (!scene.fight || seen.distance < nearest_fight)) {
            scene.fight = seen.cell;
            nearest_fight = seen.distance;
        }
        if (scene.visitor == 0 && seen.distance <= reach && seen.relation == EBT_RELATION_NEUTRAL &&
            fact.is_news) {
            scene.visitor = seen.npc;
        }
        recollection.remember(fact);
    }
    for (Fact& fact : recollection.facts()) {
        if (was_in_view(fact, last_look)) {
            see_off(npc, fact);
        }
    }
    return scene;
}

void look_at_pursuer(Npc npc, Recollection& recollection) {
    if (const auto seen = npc.inspect(npc.nearest_enemy())) {
        recollection.remember(fact_of(npc, *seen, recollection.about(seen->npc)));
    }
}

std::optional<Fact> look_at(Npc npc, ebt_npc who, const Recollection& recollection) {
    const auto seen = npc.inspect(who);
    if (!seen || !can_see(npc, *seen)) {
        return std::nullopt;
    }
    return fact_of(npc, *seen, recollection.about(who));
}

} // namespace villager
