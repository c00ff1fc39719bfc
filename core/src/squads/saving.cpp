// What a save holds of squads.
#include "foundation/limits.hpp"
#include "squads/squads.hpp"

namespace ebertan::core {
namespace {

void take_edited_rules(Squad& saved, const SquadRules& now) {
    const SquadRules before = saved.written.value_or(SquadRules());
    const auto take = [&](auto rule) {
        if (now.*rule != before.*rule) {
            saved.rules.*rule = now.*rule;
        }
    };
    take(&SquadRules::formation);
    take(&SquadRules::spacing);
    take(&SquadRules::tokens);
    take(&SquadRules::token_seconds);
}

} // namespace

void Squads::transfer(Archive& archive) {
    if (archive.reading()) {
        for (size_t left = archive.count(0); left > 0; --left) {
            const auto name = archive.pass(std::string());
            Squad& squad = squads_[name];
            archive.require(!name.empty() && squad.members.empty());
            const std::optional<SquadRules> written = squad.written;
            transfer_squad(archive, name, squad);
            if (written) {
                take_edited_rules(squad, *written);
            }
            squad.written = written;
        }
        std::erase_if(squads_,
                      [](const auto& entry) { return entry.second.members.empty() && !entry.second.written; });
    } else {
        archive.count(squads_.size());
        for (auto& [name, squad] : squads_) {
            transfer_squad(archive, archive.pass(name), squad);
        }
    }
    auto enlisted = archive.pass(*enlisted_);
    if (archive.reading()) {
        enlisted_.edit() = std::move(enlisted);
    }
    archive(side_boards_, tokens);
}

void Squads::transfer_squad(Archive& archive, const std::string& name, Squad& squad) {
    const Roster& roster = scene_.roster;
    March& march = squad.march;
    archive(squad.rules, squad.written, squad.board, march.leader, march.trail, march.speed, march.is_formed,
            squad.members, squad.living_count);
    archive.require(march.speed >= 0 && march.speed <= highest_speed &&
                    squad.members.size() <= limits::squad_members.most &&
                    squad.living_count <= squad.members.size());
    for (uint32_t rank = 0; rank < squad.members.size(); ++rank) {
        const NpcIndex npc = roster.find(squad.members[rank]);
        archive.require(npc != nobody && roster[npc].alive == (rank < squad.living_count));
        const auto [entry, is_new] = members_.try_emplace(npc, Member{name, rank});
        archive(entry->second.narrows);
        archive.require(is_new && std::isfinite(entry->second.narrows));
    }
}

} // namespace ebertan::core
