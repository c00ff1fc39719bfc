// What a save holds of combat. An action that its file no longer has is dropped.
#include "combat/combat.hpp"
#include "foundation/archive.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// Beyond all that a scenario can bring about, yet the product of two is finite.
bool is_moderate(float value) {
    return std::abs(value) < 1e15F;
}

} // namespace

void Harm::transfer(Archive& archive) {
    archive.each(dying_, [&](Dying& dying) {
        dying.npc = archive.index(dying.npc, scene_.roster.size());
        archive(dying.killer);
    });
}

void Harm::transfer_helpers(Archive& archive) {
    archive(helpers_);
    archive.require(helpers_.empty() || helpers_.rbegin()->first < scene_.roster.size());
}

void Missiles::transfer(Archive& archive, const std::function<void(const Action*&)>& transfer_action) {
    archive(last_serial_);
    archive.each(missiles_, [&](Missile& missile) {
        transfer_action(missile.action);
        archive(missile.serial, missile.force, missile.line, missile.steps_left, missile.clear_steps,
                missile.steps_a_tick, missile.progress, missile.height, missile.rise, missile.flight);
        archive.require(scene_.terrain.grid().contains(missile.line.cell()) && missile.steps_left >= 0 &&
                        missile.steps_a_tick >= 0 && is_moderate(missile.steps_a_tick) &&
                        missile.progress >= 0 && missile.progress < 1 && std::isfinite(missile.height) &&
                        is_moderate(missile.rise));
    });
    std::erase_if(missiles_, [](const Missile& missile) { return missile.action == nullptr; });
}

void Combat::transfer_aftermath(Archive& archive) {
    statuses.transfer(archive);
    cooldowns.transfer(archive, action_names);
    harm.transfer_helpers(archive);
}

void Combat::transfer(Archive& archive) {
    const auto transfer_within = [&](uint32_t set, const Action*& action) {
        action = sets_[set].find(archive.pass(action == nullptr ? 0 : action->id));
    };
    for (NpcIndex npc = 0; npc < casters_.size(); ++npc) {
        Caster& caster = casters_[npc];
        for (Slot* slot : {&caster.current, &caster.waiting}) {
            const Action* action = *slot == 0 ? nullptr : &action_in(npc, *slot);
            transfer_within(caster.set, action);
            *slot = action == nullptr ? 0 : slot_of(npc, *action);
        }
        archive(caster.attack, caster.healing, caster.target, caster.waiting_target, caster.target_gone,
                caster.last_tick, caster.answer);
        archive.require(Force{0, caster.attack, caster.healing}.is_sound());
    }
    missiles.transfer(archive, [&](const Action*& action) {
        uint32_t set = action == nullptr ? 0 : action->set;
        const std::string file_name = archive.pass(sets_[set].file_name);
        set = archive.pass(set);
        const auto has_the_name = [&](const ActionSet& one) { return one.file_name == file_name; };
        if (set >= sets_.size() || !has_the_name(sets_[set])) {
            const auto moved = std::find_if(sets_.begin(), sets_.end(), has_the_name);
            set = moved == sets_.end() ? 0 : static_cast<uint32_t>(moved - sets_.begin());
        }
        transfer_within(set, action);
    });
    harm.transfer(archive);
}

} // namespace ebertan::core
