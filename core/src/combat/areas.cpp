#include "combat/areas.hpp"

#include "foundation/heading.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// Level, and as distances go: between cells, unless both places are exact.
Point offset_between(const Place& from, const Place& to) {
    const Cell cells = to.cell - from.cell;
    return from.is_exact && to.is_exact ? level(to.point - from.point)
                                        : Point{static_cast<float>(cells.x), 0, static_cast<float>(cells.z)};
}

} // namespace

Blast Areas::blast_of(NpcIndex caster, const Action& action, NpcIndex target) const {
    const Roster& roster = scene_.roster;
    const Point way = target == nobody ? Point{} : offset_between(roster.place(caster), roster.place(target));
    return {perception_.sight().viewpoint(action.area.cone > 0 || target == nobody ? caster : target),
            way == Point{} ? roster[caster].heading : heading_along(way), roster[caster].handle,
            target == nobody ? 0 : roster[target].handle};
}

bool Areas::is_meant_for(NpcIndex caster, const Action& action, NpcIndex other) const {
    static_assert(+EBT_HITS_ENEMIES == +EBT_RELATION_ENEMY && +EBT_HITS_ALLIES == +EBT_RELATION_ALLY &&
                  +EBT_HITS_NEUTRALS == +EBT_RELATION_NEUTRAL);
    const uint32_t kind = other == caster ? uint32_t{EBT_HITS_CASTER}
                                          : static_cast<uint32_t>(scene_.roster.relation(caster, other));
    return (action.area.hits & kind) != 0;
}

bool Areas::covers(const Blast& blast, const Action& action, NpcIndex npc) const {
    constexpr float rounding = 0.1F; // degrees, by which a heading may be off
    const Place place = scene_.roster.place(npc);
    if (scene_.space.squared_distance(blast.centre.feet, place) > action.area.radius * action.area.radius) {
        return false;
    }
    if (const Point offset = offset_between(blast.centre.feet, place);
        action.area.cone > 0 && offset != Point{} &&
        std::abs(turn_between(blast.heading, heading_along(offset))) > action.area.cone / 2 + rounding) {
        return false;
    }
    const Sight& sight = perception_.sight();
    return scene_.roster[npc].handle == blast.centre.npc || sight.is_clear(sight.viewpoint(npc), blast.centre);
}

void Areas::find_victims(const Blast& blast, const Action& action, std::vector<NpcIndex>& victims) const {
    const Roster& roster = scene_.roster;
    const NpcIndex caster = roster.find(blast.caster);
    // Nothing tells the side of a caster who has left the world, so its missile hits its target alone.
    const auto consider = [&](NpcIndex npc) {
        if (roster[npc].alive &&
            (caster == nobody ? roster[npc].handle == blast.target : is_meant_for(caster, action, npc)) &&
            covers(blast, action, npc)) {
            victims.push_back(npc);
        }
    };
    victims.clear();
    const NeighbourGrid& neighbours = perception_.neighbours();
    if (neighbours.is_clear()) {
        for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
            consider(npc);
        }
        return;
    }
    neighbours.for_each_run_near(blast.centre.feet.cell, static_cast<int32_t>(action.area.radius) + 1,
                                 [&](auto run) {
                                     for (const NeighbourGrid::Entry& entry : run) {
                                         consider(entry.npc());
                                     }
                                 });
    std::ranges::sort(victims);
}

void Areas::cast(const Action& action, const Force& force, NpcIndex target) {
    waiting_.push_back({&action, force, target, std::nullopt});
}

void Areas::burst(const Action& action, const Force& force, const Blast& blast) {
    waiting_.push_back({&action, force, nobody, blast});
}

void Areas::announce(const Blast& blast, const Action& action) const {
    scene_.events.add(EBT_EVENT_AREA, {.cell = blast.centre.feet.cell, .handle = blast.caster},
                      {.name = action.name, .other = blast.target, .value = action.area.radius});
}

void Areas::land(Harm& harm) {
    if (waiting_.empty()) {
        return;
    }
    perception_.locate_everyone();
    for (const auto& [action, force, target, laid] : waiting_) {
        const Blast blast = laid ? *laid : blast_of(scene_.roster.find(force.caster), *action, target);
        announce(blast, *action);
        find_victims(blast, *action, victims_);
        for (const NpcIndex victim : victims_) {
            harm.strike(*action, force, victim);
        }
        if (victims_.empty()) {
            harm.miss(*action, force.caster, {.other = blast.target, .cell = blast.centre.feet.cell});
        }
    }
    waiting_.clear();
    perception_.forget_locations();
}

} // namespace ebertan::core
