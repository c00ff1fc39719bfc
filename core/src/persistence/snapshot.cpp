#include "persistence/snapshot.hpp"

#include "foundation/archive.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// Version 1 promises `restore` a new instance.
bool needs_new_instance(const Behaviour& behaviour) {
    return behaviour.keeps_own_memory() && !behaviour.restores_in_place();
}

} // namespace

void Snapshot::Plain::take(World& world) {
    parts = changing_parts_of(world);
    minds = world.state.minds.state();
    world.ground->copy_to(ground);
    Archive archive;
    archive(world.state.scene.events);
    events = archive.written();
}

void Snapshot::Plain::put_back(World& world) const {
    Roster& roster = world.state.scene.roster;
    roster.leave_the_ground();
    changing_parts_of(world) = parts;
    roster.variables.fit();
    roster.take_the_ground();
    world.state.minds.state() = minds;
    world.ground->restore(ground);
    Archive archive(events);
    archive(world.state.scene.events);
}

void Snapshot::Mementos::take(World& world, uint32_t behaviour_index) {
    entries.clear();
    bytes.clear();
    Behaviour& behaviour = *world.repertoire.behaviours()[behaviour_index];
    const Roster& roster = world.state.scene.roster;
    const Seats* seats = world.state.minds.seats(behaviour_index);
    if (seats == nullptr || !behaviour.keeps_own_memory()) {
        return;
    }
    const auto save = [&](ebt_npc npc, Seat seat) {
        if (const Failure failure = behaviour.save(npc, seat, behaviour.restores_in_place(), bytes)) {
            throw InputError(
                fmt::format("{} cannot be saved: {}",
                            npc == 0 ? behaviour.name()
                                     : fmt::format("{} ({})", roster.name(index_in(npc)), behaviour.name()),
                            *failure));
        }
        entries.push_back({npc, seat, bytes.size()});
    };
    save(0, {});
    for (const Seats::Lane& lane : seats->lanes()) {
        for (const NpcIndex npc : lane.members) {
            if (npc != nobody && world.state.minds[npc].running) {
                save(roster[npc].handle, world.state.minds[npc].seat());
            }
        }
    }
}

Failure Snapshot::Mementos::give_back(Behaviour& behaviour) const {
    const auto restore = [&](const Entry& entry, size_t start) -> Failure {
        const Failure failure = behaviour.restore(entry.npc, entry.seat, behaviour.restores_in_place(),
                                                  std::string_view(bytes).substr(start, entry.end - start),
                                                  behaviour.layout().version);
        return failure ? fmt::format("{} cannot be restored: {}", behaviour.name(), *failure) : failure;
    };
    Failure failure = entries.empty() ? restore({}, 0) : std::nullopt;
    for (size_t index = 0; index < entries.size() && !failure; ++index) {
        failure = restore(entries[index], index == 0 ? 0 : entries[index - 1].end);
    }
    return failure;
}

const Snapshot::Mementos& Snapshot::mementos_of(uint32_t behaviour) const {
    static const Mementos none;
    return behaviour < mementos_.size() ? mementos_[behaviour] : none;
}

void Snapshot::take(World& world) {
    identity_ = nullptr;
    plain_.take(world);
    const Roster& roster = world.state.scene.roster;
    handles_.resize(roster.size());
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        handles_[npc] = roster[npc].handle;
    }
    mementos_.resize(world.repertoire.behaviours().size());
    for (uint32_t behaviour = 0; behaviour < mementos_.size(); ++behaviour) {
        mementos_[behaviour].take(world, behaviour);
    }
    world.roles.hold_all(roles_);
    world.host->check_memory();
    identity_ = world.identity;
}

// Whom the behaviours that keep their instances lose and gain by a restore.
struct Snapshot::Comings {
    std::vector<std::pair<Behaviour*, Seat>> leaving;
    std::vector<NpcIndex> joining;
};

Snapshot::Comings Snapshot::comings_in(World& world) const {
    const std::span<const Mind> now = world.state.minds.all();
    const std::span<const Mind> then = std::get<Column<Mind>>(plain_.minds);
    Comings comings;
    for (NpcIndex npc = 0; npc < std::max(now.size(), then.size()); ++npc) {
        const bool runs = npc < now.size() && now[npc].running;
        const bool ran = npc < then.size() && then[npc].running;
        if (runs && ran && now[npc].role == then[npc].role && now[npc].seat_number == then[npc].seat_number &&
            world.state.scene.roster[npc].handle == handles_[npc]) {
            continue;
        }
        if (runs && !needs_new_instance(*now[npc].role->behaviour)) {
            comings.leaving.emplace_back(now[npc].role->behaviour, now[npc].seat());
        }
        if (ran && !needs_new_instance(*then[npc].role->behaviour)) {
            comings.joining.push_back(npc);
        }
    }
    return comings;
}

// The old instances are destroyed only once all the new ones have taken their memory.
void Snapshot::incarnate_again(World& world, std::span<const uint32_t> behaviours) const {
    const auto behaviour_at = [&](uint32_t index) -> Behaviour& {
        return *world.repertoire.behaviours()[index];
    };
    Minds& minds = world.state.minds;
    Plain as_it_was;
    as_it_was.take(world);
    std::vector<Behaviour::Incarnation> others;
    others.reserve(behaviours.size());
    try {
        plain_.put_back(world);
        for (const uint32_t index : behaviours) {
            behaviour_at(index).exchange(others.emplace_back(behaviour_at(index).incarnate_again(world.setup)));
        }
        std::vector<NpcIndex> npcs;
        for (NpcIndex npc = 0; npc < minds.all().size(); ++npc) {
            if (minds[npc].running && needs_new_instance(*minds[npc].role->behaviour)) {
                npcs.push_back(npc);
            }
        }
        Failure failure = minds.start_in_silence(npcs);
        for (const uint32_t index : behaviours) {
            failure = failure ? failure : mementos_of(index).give_back(behaviour_at(index));
        }
        if (failure) {
            throw InputError(*failure);
        }
    } catch (const InputError&) {
        for (size_t index = 0; index < others.size(); ++index) {
            behaviour_at(behaviours[index]).exchange(others[index]);
        }
        as_it_was.put_back(world);
        throw;
    }
}

void Snapshot::restore(World& world) const {
    const std::vector<std::shared_ptr<Behaviour>>& behaviours = world.repertoire.behaviours();
    std::vector<uint32_t> renewed;
    std::vector<uint32_t> in_place;
    for (uint32_t index = 0; index < behaviours.size(); ++index) {
        const bool has_had_npcs =
            world.state.minds.seats(index) != nullptr || !mementos_of(index).entries.empty();
        if (has_had_npcs && behaviours[index]->keeps_own_memory()) {
            (needs_new_instance(*behaviours[index]) ? renewed : in_place).push_back(index);
        }
    }
    const Comings comings = comings_in(world);
    if (!renewed.empty()) {
        incarnate_again(world, renewed);
    }

    // From here on nothing may refuse.
    for (const auto& [behaviour, seat] : comings.leaving) {
        behaviour->remove(seat);
    }
    plain_.put_back(world);
    if (!comings.joining.empty()) {
        world.state.minds.start_in_silence(comings.joining);
        plain_.put_back(world); // as a start writes to the NPC's memory and intent, and uses up its news
    }
    for (const uint32_t index : in_place) {
        if (const Failure failure = mementos_of(index).give_back(*behaviours[index])) {
            throw std::runtime_error(*failure);
        }
    }
    world.host->check_memory();
    world.roles.release_in_time(comings.leaving.size() + renewed.size());
}

} // namespace ebertan::core
