#include "minds/saved_minds.hpp"

#include "foundation/archive.hpp"
#include "foundation/index_of.hpp"
#include "minds/intent_check.hpp"
#include "minds/minds.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ebertan::core {
namespace {

bool is_sound_intent(const ebt_intent& intent, const Space& space) {
    const bool faces_well =
        intent.face == EBT_FACE_CELL ? space.contains(intent.face_cell) : std::isfinite(intent.face_heading);
    return intent.move <= EBT_MOVE_FORMATION && intent.speed >= 0 && intent.speed <= highest_speed &&
           (intent.move != EBT_MOVE_TO_POINT ||
            (is_sound(intent.goal_position) && space.contains(intent.goal))) &&
           intent.pace <= EBT_PACE_RUN && intent.face <= EBT_FACE_CELL &&
           (intent.move != EBT_MOVE_TO || space.contains(intent.goal)) && intent.distance >= 0 &&
           is_valid_scale(intent.damage_scale) && is_valid_scale(intent.healing_scale) &&
           (intent.face == EBT_FACE_AHEAD || faces_well);
}

std::optional<uint32_t> state_named(const Mind& mind, const std::string& name) {
    return index_of(name, mind.role->behaviour->states(), &Label::text);
}

} // namespace

void SavedMinds::transfer(Archive& archive) {
    archive(next_turns, faults, behaviours, idle);
    archive.each(minds, [&](Mind& mind) {
        archive(mind.busy_until, mind.last_turn, mind.suspended);
        archive.require(std::abs(mind.last_turn) <= 360);
        if (!archive.pass(mind.driven.has_value())) {
            return;
        }
        Driven& driven = mind.driven ? *mind.driven : mind.driven.emplace();
        ebt_intent& intent = driven.intent;
        driven.behaviour = archive.index(driven.behaviour, behaviours.size());
        const Behaviour& behaviour = behaviours[driven.behaviour];
        driven.shown_state = archive.index(driven.shown_state, behaviour.states.size());
        intent.state = archive.index(intent.state, behaviour.states.size());
        archive(driven.seat_number, driven.turn, driven.nonsense_told, driven.running);
        transfer_intent(archive, intent);
        if (driven.running) {
            archive(driven.memory, driven.own);
            archive.require(driven.memory.size() == behaviour.layout.size);
        }
    });
}

bool SavedMinds::has_motives() const {
    return std::ranges::any_of(minds,
                               [](const Mind& mind) { return mind.driven && !mind.driven->motive.is_empty(); });
}

void SavedMinds::transfer_motives(Archive& archive) {
    for (Mind& mind : minds) {
        if (mind.driven && archive.pass(!mind.driven->motive.is_empty())) {
            archive(mind.driven->motive);
        }
    }
}

SavedMinds::Motive Minds::motive_of(NpcIndex npc) {
    SavedMinds::Motive motive{.notes = {notes(npc).begin(), notes(npc).end()}};
    if (const Motives::GivenReason* given = motives.reason(npc)) {
        motive.reason_tick = given->tick;
        motive.reason = given->reason;
    }
    if (const Motives::Offer* offer = motives.offer(npc)) {
        motive.offer = *offer;
    }
    return motive;
}

void Minds::restore(NpcIndex npc, const SavedMinds::Motive& motive, bool has_same_layout) {
    const Mind& mind = minds_[npc];
    if (!motive.reason.is_empty()) {
        motives.give(npc, {motive.reason, motive.reason_tick, mind.intent.state});
    }
    if (motive.offer) {
        motives.restore(npc, *motive.offer);
    }
    if (has_same_layout && motive.notes.size() == mind.role->behaviour->notes_size()) {
        Seats::Lane& lane = seats_[mind.role->behaviour_index].lanes()[mind.seat().lane];
        lane.notes.resize(lane.members.size() * motive.notes.size());
        std::ranges::copy(motive.notes, notes(npc).begin());
    }
}

void Minds::insist(const Failure& failure, NpcIndex npc, std::string_view deed) const {
    if (failure) {
        throw InputError(fmt::format("{} ({}) cannot be {}: {}", scene_.roster.name(npc),
                                     minds_[npc].role->name, deed, *failure));
    }
}

SavedMinds Minds::save(std::span<const std::shared_ptr<Behaviour>> behaviours,
                       const std::unordered_set<const Behaviour*>& running_on) {
    SavedMinds saved{next_turns_, faults_};
    std::map<std::pair<const Behaviour*, std::string_view>, uint32_t> indices;
    saved.minds.reserve(minds_.size());
    for (NpcIndex npc = 0; npc < minds_.size(); ++npc) {
        const Mind& mind = minds_[npc];
        saved.minds.push_back({mind.busy_until, mind.last_turn, mind.suspended});
        if (mind.role == nullptr) {
            continue;
        }
        Behaviour& behaviour = *mind.role->behaviour;
        const bool runs_on = running_on.contains(&behaviour);
        const auto [index, is_first] = indices.try_emplace({&behaviour, mind.role->name}, indices.size());
        if (is_first) {
            const ebt_behaviour& described = behaviour.descriptor();
            saved.behaviours.push_back({mind.role->name,
                                        behaviour.layout(),
                                        {described.states, described.states + described.state_count},
                                        "",
                                        runs_on ? &behaviour : nullptr});
            insist(runs_on ? Failure() : behaviour.save(0, {}, false, saved.behaviours.back().shared), npc,
                   "saved");
        }
        SavedMinds::Driven& driven = saved.minds.back().driven.emplace(
            SavedMinds::Driven{index->second, mind.seat_number, mind.shown_state, mind.turn, mind.nonsense_told,
                               mind.intent, mind.running});
        if (mind.running) {
            driven.memory.assign(memory(npc).begin(), memory(npc).end());
            driven.motive = motive_of(npc);
            insist(runs_on ? Failure()
                           : behaviour.save(scene_.roster[npc].handle, mind.seat(), false, driven.own),
                   npc, "saved");
        }
    }
    for (uint32_t index = 0; index < behaviours.size(); ++index) {
        Behaviour& behaviour = *behaviours[index];
        if (seats(index) != nullptr && seats(index)->npc_count() == 0 && behaviour.keeps_own_memory()) {
            SavedMinds::Idle& idle = saved.idle.emplace_back(
                SavedMinds::Idle{behaviour.identity().asked_as, behaviour.layout().version, "", &behaviour});
            if (const Failure failure = behaviour.save(0, {}, false, idle.shared)) {
                throw InputError(fmt::format("{} cannot be saved: {}", behaviour.name(), *failure));
            }
        }
    }
    std::ranges::stable_sort(saved.idle, {}, &SavedMinds::Idle::asked_as);
    return saved;
}

void Minds::load(const SavedMinds::Idle& saved, uint32_t index, Behaviour& behaviour) {
    open_lanes(index, behaviour);
    if (const Failure failure = saved.source == &behaviour
                                    ? Failure()
                                    : behaviour.restore(0, {}, false, saved.shared, saved.version)) {
        throw InputError(fmt::format("{} cannot be restored: {}", behaviour.name(), *failure));
    }
}

void Minds::load(const SavedMinds& saved, std::span<const Role* const> roles, const Log& log) {
    std::vector<NpcIndex> to_start;
    for (NpcIndex npc = 0; npc < saved.minds.size(); ++npc) {
        Mind& mind = minds_[npc];
        const std::optional<SavedMinds::Driven>& driven = saved.minds[npc].driven;
        mind = {.busy_until = saved.minds[npc].busy_until,
                .last_turn = saved.minds[npc].last_turn,
                .suspended = saved.minds[npc].suspended};
        if (roles[npc] == nullptr) {
            continue;
        }
        require_sense(!driven ||
                      (driven->seat_number < minds_.size() && is_sound_intent(driven->intent, scene_.space)));
        assign(npc, *roles[npc], driven ? std::optional(driven->seat_number) : std::nullopt);
        if (const auto fault = saved.faults.find(npc); fault != saved.faults.end()) {
            faults_.insert(*fault);
            mind.faulted = true;
        }
        if (driven && saved.behaviours[driven->behaviour].running_on == mind.role->behaviour) {
            mind.running = driven->running;
        } else if (scene_.roster[npc].alive) {
            to_start.push_back(npc);
        }
    }
    next_turns_ = saved.next_turns;
    if (const Failure failure = start_in_silence(to_start)) {
        throw InputError(*failure);
    }
    resume_all(saved, roles, log);
}

void Minds::resume_all(const SavedMinds& saved, std::span<const Role* const> roles, const Log& log) {
    std::vector<bool> has_shared(saved.behaviours.size());
    std::map<Loss, uint32_t> losses; // NPCs, by what they lose
    std::map<std::pair<const Behaviour*, uint32_t>, LayoutMatch> matches;
    for (NpcIndex npc = 0; npc < saved.minds.size(); ++npc) {
        const std::optional<SavedMinds::Driven>& driven = saved.minds[npc].driven;
        if (!driven || roles[npc] == nullptr) {
            continue;
        }
        const SavedMinds::Behaviour& behaviour = saved.behaviours[driven->behaviour];
        if (!has_shared[driven->behaviour] && roles[npc]->name == behaviour.name) {
            has_shared[driven->behaviour] = true;
            insist(roles[npc]->behaviour->restore(0, {}, false, behaviour.shared, behaviour.layout.version),
                   npc, "restored");
        }
        const Behaviour* heir = roles[npc]->behaviour;
        const LayoutMatch& match =
            matches.try_emplace({heir, driven->behaviour}, heir->layout(), behaviour.layout).first->second;
        for (const Loss& loss : resume(npc, behaviour, *driven, match)) {
            ++losses[loss];
        }
    }
    for (const auto& [loss, count] : losses) {
        log.write(EBT_LOG_WARNING, fmt::format("{}, so {} of its NPCs {}", loss.first, count, loss.second));
    }
}

// What cannot be resumed stays as it has just been started.
std::vector<Minds::Loss> Minds::resume(NpcIndex npc, const SavedMinds::Behaviour& behaviour,
                                       const SavedMinds::Driven& saved, const LayoutMatch& match) {
    constexpr const char* afresh = "start afresh";
    Mind& mind = minds_[npc];
    const std::string& name = mind.role->name;
    mind.turn = saved.turn;
    mind.nonsense_told = saved.nonsense_told;
    mind.shown_state = state_named(mind, behaviour.states[saved.shown_state]).value_or(mind.shown_state);
    if (!mind.running) {
        mind.intent = first_intent(mind.shown_state);
    }
    if (!mind.running || !saved.running) {
        return {};
    }
    if (name != behaviour.name) {
        return {Loss(fmt::format("{} stands in for {}", name, behaviour.name), afresh)};
    }
    std::vector<Loss> losses;
    const std::optional<uint32_t> state = state_named(mind, behaviour.states[saved.intent.state]);
    if (!state) {
        const bool goes_on = mind.role->behaviour->outlives_states();
        losses.emplace_back(
            fmt::format(R"({} no longer has the state "{}")", name, behaviour.states[saved.intent.state]),
            goes_on ? "go on from another, and keep their memory" : afresh);
        if (!goes_on) {
            return losses;
        }
    }
    const auto lost = mind.role->behaviour->take_memory(match, saved.memory, memory(npc));
    if (!lost) {
        return {
            Loss(fmt::format("{} has another memory layout, and did not migrate the old one", name), afresh)};
    }
    insist(mind.role->behaviour->restore(scene_.roster[npc].handle, mind.seat(), false, saved.own,
                                         behaviour.layout.version),
           npc, "restored");
    mind.intent = saved.intent;
    mind.intent.state = state.value_or(mind.role->start_state);
    restore(npc, state ? saved.motive : SavedMinds::Motive(), match.is_same());
    if (!lost->empty()) {
        losses.emplace_back(fmt::format("{} has fields that cannot hold their old values", name),
                            fmt::format("lose {}", fmt::join(*lost, ", ")));
    }
    return losses;
}

} // namespace ebertan::core
