// Members, their ranks and their tokens.
#include "squads/squads.hpp"

#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"

namespace ebertan::core {

Squads::Squads(Scene& scene, std::span<const SquadDefinition> definitions) : tokens(scene), scene_(scene) {
    for (const SquadDefinition& definition : definitions) {
        squads_[definition.name] = {.rules = definition.rules, .written = definition.rules};
    }
}

// The game may have filled the squad meanwhile.
void Squads::enlist(NpcIndex npc, const std::string& written) {
    const auto before = enlisted_->find(npc);
    if (before == enlisted_->end() ? written.empty() : before->second == written) {
        return;
    }
    if (written.empty()) {
        enlisted_.edit().erase(npc);
    } else {
        enlisted_.edit()[npc] = written;
    }
    const auto squad = squads_.find(written);
    if (squad == squads_.end() || squad->second.members.size() < limits::squad_members.most) {
        join(npc, written);
    }
}

void Squads::join(NpcIndex npc, const std::string& name) {
    if (name.size() > limits::name.most) {
        throw Nonsensical(limits::name.cause());
    }
    if (const Member* own = member(npc); own != nullptr && own->squad == name) {
        fall(npc);
    } else {
        const auto found = squads_.find(name);
        if (found != squads_.end() && found->second.members.size() >= limits::squad_members.most) {
            throw Nonsensical(limits::squad_members.cause());
        }
        leave(npc);
        if (name.empty()) {
            return;
        }
        std::vector<ebt_npc>& members = squads_[name].members;
        members_[npc] = {name, static_cast<uint32_t>(members.size())};
        members.push_back(scene_.roster[npc].handle);
    }
    if (scene_.roster[npc].alive) {
        rise(npc);
    }
}

void Squads::promote(NpcIndex npc) {
    const Member& own = members_.at(npc);
    Squad& squad = squads_.at(own.squad);
    std::swap(squad.members.front(), squad.members[own.rank]);
    number(squad, 0);
}

void Squads::fall(NpcIndex npc) {
    if (!scene_.roster[npc].alive) {
        tokens.disperse(scene_.roster[npc].handle);
    }
    const Member* own = member(npc);
    if (own == nullptr) {
        return;
    }
    tokens.drop(npc);
    if (Squad& squad = squads_.at(own->squad); own->rank < squad.living_count) {
        close_ranks(squad, own->rank);
    }
}

// In a formation with two wings, those of one wing move up, so that at most the last crosses over.
void Squads::close_ranks(Squad& squad, uint32_t gap) {
    const uint32_t first = gap;
    const uint32_t last = --squad.living_count;
    const uint32_t wings = squad.rules.formation == Formation::Column ? 1 : 2;
    while (gap < last) {
        const uint32_t next = gap == 0 ? 1 : std::min(gap + wings, last);
        std::swap(squad.members[gap], squad.members[next]);
        gap = next;
    }
    number(squad, first);
}

void Squads::number(const Squad& squad, uint32_t first_rank) {
    for (uint32_t rank = first_rank; rank < squad.members.size(); ++rank) {
        members_.at(index_in(squad.members[rank])).rank = rank;
    }
}

void Squads::rise(NpcIndex npc) {
    const Member* own = member(npc);
    if (own == nullptr) {
        return;
    }
    if (Squad& squad = squads_.at(own->squad); own->rank >= squad.living_count) {
        std::swap(squad.members[squad.living_count], squad.members[own->rank]);
        number(squad, squad.living_count++);
    }
}

void Squads::leave(NpcIndex npc) {
    const Member* own = member(npc);
    if (own == nullptr) {
        return;
    }
    fall(npc);
    const auto entry = squads_.find(own->squad);
    Squad& squad = entry->second;
    squad.members.erase(squad.members.begin() + own->rank);
    number(squad, own->rank);
    members_.erase(npc);
    if (squad.members.empty() && !squad.written) {
        squads_.erase(entry);
    }
}

void Squads::remove(NpcIndex npc) {
    tokens.disperse(scene_.roster[npc].handle);
    enlist(npc, "");
    leave(npc);
}

Squad& Squads::named(const std::string& name) {
    if (const auto found = squads_.find(name); found != squads_.end()) {
        return found->second;
    }
    std::vector<std::string> names;
    names.reserve(squads_.size());
    for (const auto& [known, squad] : squads_) {
        names.push_back(known);
    }
    throw Nonsensical(unknown_name("squad", name, names));
}

void Squads::change_formation(NpcIndex npc, const FormationChange& change) {
    if (const Member* own = member(npc)) {
        SquadRules& rules = squads_.at(own->squad).rules;
        rules.formation = static_cast<Formation>(change.formation);
        rules.spacing = change.spacing;
    }
}

const SquadRules* Squads::token_rules(NpcIndex npc) const {
    const Member* own = member(npc);
    return own != nullptr && squad_of(*own).rules.tokens > 0 ? &squad_of(*own).rules : nullptr;
}

void Squads::ask_token(NpcIndex npc, ebt_npc target) {
    const SquadRules* rules = token_rules(npc);
    if (rules == nullptr || !scene_.roster[npc].alive || scene_.roster.find_living(target) == nobody) {
        tokens.give_back(npc);
    } else {
        tokens.ask(npc, target, *rules);
    }
}

bool Squads::admits(NpcIndex npc, ebt_npc target, uint32_t ticks) {
    const SquadRules* rules = token_rules(npc);
    return rules == nullptr || tokens.admit(npc, target, *rules, scene_.now.tick + std::max(ticks, 1U) - 1);
}

void Squads::excuse(NpcIndex npc) {
    if (token_rules(npc) != nullptr) {
        tokens.excuse(npc);
    }
}

void Squads::add_to(Hash& hash) const {
    for (const auto& [name, squad] : squads_) {
        const SquadRules& rules = squad.rules;
        hash.add_text(name).add(static_cast<uint32_t>(rules.formation), rules.tokens);
        hash.add_number(rules.spacing).add_number(rules.token_seconds);
        for (const ebt_npc npc : squad.members) {
            hash.add(npc);
        }
        squad.board.add_to(hash);
    }
    for (const auto& [side, board] : side_boards_) {
        board.add_to(hash.add(side));
    }
    tokens.add_to(hash);
}

} // namespace ebertan::core
