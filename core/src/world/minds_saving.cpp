// What a save holds of minds. Behaviours and states go by name, so that a plugin can gain a state.
#include "foundation/archive.hpp"
#include "foundation/index_of.hpp"
#include "world/intent_check.hpp"
#include "world/minds.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace ebertan::core {

class Minds::Transfer {
public:
    Transfer(Minds& minds, Archive& archive)
        : minds_(minds), roster_(minds.systems_.scene.roster), archive_(archive) {}

    // So that each behaviour has its NPCs, and has made whatever it keeps for them.
    void start_everyone() {
        for (const auto& [npc, message] : minds_.faults_) {
            archive_.require(npc < roster_.size());
            minds_[npc].faulted = true;
        }
        std::vector<NpcIndex> living;
        for (NpcIndex npc = 0; npc < roster_.size(); ++npc) {
            if (roster_[npc].alive) {
                living.push_back(npc);
            }
        }
        minds_.start(living);
        for (const Request& request : minds_.take_requests()) {
            const auto* remark = std::get_if<Remark>(&request.what);
            if (remark != nullptr && remark->event == EBT_EVENT_FAULT) {
                insist(remark->text, request.npc, "started");
            }
        }
    }

    void transfer(NpcIndex npc) {
        Mind& mind = minds_[npc];
        archive_(mind.busy_at, mind.last_turn, mind.suspended);
        archive_.require(std::abs(mind.last_turn) <= 360);
        minds_.systems_.set_driven(npc, mind.is_driven());
        if (!archive_.pass(mind.role != nullptr)) {
            return;
        }
        Saved& saved = transfer_behaviour(npc);
        ebt_intent intent = mind.intent;
        const uint32_t shown = archive_.index(mind.shown_state, saved.states.size());
        archive_(mind.turn, mind.nonsense_told);
        transfer(intent, saved);
        const bool was_running = archive_.pass(mind.running);
        if (was_running) {
            transfer_memory(npc);
        }
        if (!archive_.reading() || mind.role == nullptr) {
            return;
        }
        mind.shown_state = state_named(mind, saved.states[shown]).value_or(mind.shown_state);
        if (!mind.running) {
            mind.intent = first_intent(mind.shown_state);
        } else if (was_running) {
            resume(npc, saved, intent);
        }
    }

    void warn_of_restarts(const Log& log) const {
        for (const auto& [reason, count] : restarts_) {
            log.write(EBT_LOG_WARNING, fmt::format("{}, so {} of its NPCs start afresh", reason, count));
        }
    }

private:
    // A behaviour as it was. Each is written where its first NPC is.
    struct Saved {
        std::string name;
        uint32_t version = 0;
        std::vector<std::string> states;
    };

    static std::optional<uint32_t> state_named(const Mind& mind, const std::string& name) {
        return index_of(name, mind.role->behaviour->states(), &Label::text);
    }

    void insist(const Failure& failure, NpcIndex npc, std::string_view deed) const {
        if (failure) {
            throw InputError(fmt::format("{} ({}) cannot be {}: {}", roster_.name(npc), minds_[npc].role->name,
                                         deed, *failure));
        }
    }

    Saved& transfer_behaviour(NpcIndex npc) {
        const Role* role = minds_[npc].role;
        auto index = static_cast<uint32_t>(saved_.size());
        if (!archive_.reading()) {
            index = indices_.try_emplace({role->behaviour, role->name}, index).first->second;
        }
        index = archive_.index(index, saved_.size() + 1);
        if (index < saved_.size()) {
            return saved_[index];
        }
        Saved& saved = saved_.emplace_back();
        if (!archive_.reading()) {
            const ebt_behaviour& described = role->behaviour->descriptor();
            saved = {role->name,
                     described.memory_version,
                     {described.states, described.states + described.state_count}};
            insist(role->behaviour->save(0, {}, own_), npc, "saved");
        }
        archive_(saved.name, saved.version, saved.states, own_);
        if (archive_.reading() && role != nullptr && role->name == saved.name) {
            insist(role->behaviour->restore(0, {}, own_, saved.version), npc, "restored");
        }
        return saved;
    }

    void transfer(ebt_intent& intent, const Saved& saved) {
        const Grid& grid = minds_.systems_.scene.terrain.grid();
        intent.state = archive_.index(intent.state, saved.states.size());
        archive_(intent.move, intent.pace, intent.goal, intent.distance, intent.target, intent.damage_scale,
                 intent.healing_scale, intent.face, intent.face_heading, intent.face_cell, intent.action,
                 intent.cancel);
        archive_.require(intent.move <= EBT_MOVE_TASK && intent.pace <= EBT_PACE_RUN &&
                         intent.face <= EBT_FACE_CELL);
        archive_.require((intent.move != EBT_MOVE_TO || grid.contains(intent.goal)) && intent.distance >= 0 &&
                         is_valid_scale(intent.damage_scale) && is_valid_scale(intent.healing_scale) &&
                         (intent.face == EBT_FACE_AHEAD ||
                          (intent.face == EBT_FACE_CELL ? grid.contains(intent.face_cell)
                                                        : std::isfinite(intent.face_heading))));
    }

    void transfer_memory(NpcIndex npc) {
        if (const Mind& mind = minds_[npc]; !archive_.reading()) {
            const std::span<char> memory = mind.role->behaviour->memory(mind.seat());
            memory_.assign(memory.begin(), memory.end());
            insist(mind.role->behaviour->save(roster_[npc].handle, mind.seat(), own_), npc, "saved");
        }
        archive_(memory_, own_);
    }

    // Or else it stays as it has just been started.
    void resume(NpcIndex npc, const Saved& saved, const ebt_intent& intent) {
        Mind& mind = minds_[npc];
        Behaviour& behaviour = *mind.role->behaviour;
        const std::string& name = mind.role->name;
        const std::optional<uint32_t> state = state_named(mind, saved.states[intent.state]);
        if (name != saved.name) {
            ++restarts_[fmt::format("{} stands in for {}", name, saved.name)];
        } else if (!state) {
            ++restarts_[fmt::format(R"({} no longer has the state "{}")", name, saved.states[intent.state])];
        } else if (!behaviour.take_memory(mind.seat(), memory_, saved.version)) {
            ++restarts_[fmt::format("{} has another memory layout, and did not migrate the old one", name)];
        } else {
            insist(behaviour.restore(roster_[npc].handle, mind.seat(), own_, saved.version), npc, "restored");
            mind.intent = intent;
            mind.intent.state = *state;
        }
    }

    Minds& minds_;
    const Roster& roster_;
    Archive& archive_;
    std::deque<Saved> saved_;
    std::map<std::pair<const Behaviour*, std::string_view>, uint32_t> indices_;
    std::map<std::string, uint32_t> restarts_; // by reason
    std::string memory_;                       // that the host keeps
    std::string own_;                          // that the behaviour keeps
};

void Minds::transfer_seats(Archive& archive) {
    for (const Mind& mind : minds_) {
        if (archive.reading() && mind.role != nullptr) {
            mind.role->behaviour->unseat(mind.seat_number);
        }
    }
    for (NpcIndex npc = 0; npc < minds_.size(); ++npc) {
        const bool has_seat = minds_[npc].role != nullptr;
        const uint32_t number = archive.index(minds_[npc].seat_number, minds_.size());
        if (archive.reading() && has_seat) {
            take_seat(npc, number);
        }
    }
}

void Minds::transfer(Archive& archive, const Log& log) {
    Transfer work(*this, archive);
    archive(next_turns_, faults_);
    transfer_seats(archive);
    if (archive.reading()) {
        work.start_everyone();
    }
    for (NpcIndex npc = 0; npc < minds_.size(); ++npc) {
        work.transfer(npc);
    }
    work.warn_of_restarts(log);
}

} // namespace ebertan::core
