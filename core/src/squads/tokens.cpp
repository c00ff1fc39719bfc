#include "squads/tokens.hpp"

namespace ebertan::core {

void Tokens::ask(NpcIndex npc, ebt_npc target, const SquadRules& rules) {
    const Moment& now = scene_.now;
    if (const auto found = tickets_.find(npc); found != tickets_.end() && found->second.target != target) {
        if (found->second.strikes_until >= now.tick) {
            return;
        }
        drop(npc);
    }
    const auto [entry, is_new] = tickets_.try_emplace(npc, Ticket{target});
    Ticket& ticket = entry->second;
    ticket.tokens = rules.tokens;
    ticket.turn = std::max(now.ticks_in(rules.token_seconds), 1U);
    ticket.wanted_until = std::max(now.tick, ticket.strikes_until) + ticket.turn;
    Queue& queue = queues_[target];
    if (is_new) {
        queue.push_back(npc);
    }
    grant(queue);
}

bool Tokens::admit(NpcIndex npc, ebt_npc target, const SquadRules& rules, uint32_t last_tick) {
    if (excused_.erase(npc) > 0) {
        return true;
    }
    if (const auto found = tickets_.find(npc); found != tickets_.end()) {
        found->second.strikes_until = 0; // its last attack may have been broken off
    }
    ask(npc, target, rules);
    Ticket& ticket = tickets_.at(npc);
    if (ticket.holds) {
        ticket.strikes_until = last_tick;
        ticket.wanted_until = last_tick + ticket.turn;
    }
    return ticket.holds;
}

void Tokens::give_back(NpcIndex npc) {
    const auto found = tickets_.find(npc);
    if (found != tickets_.end() && found->second.strikes_until >= scene_.now.tick) {
        found->second.wanted_until = found->second.strikes_until;
    } else {
        drop(npc);
    }
}

void Tokens::drop(NpcIndex npc) {
    const auto found = tickets_.find(npc);
    if (found == tickets_.end()) {
        return;
    }
    const auto queue = queues_.find(found->second.target);
    tickets_.erase(found);
    std::erase(queue->second, npc);
    grant(queue->second);
    if (queue->second.empty()) {
        queues_.erase(queue);
    }
}

void Tokens::disperse(ebt_npc target) {
    if (const auto queue = queues_.find(target); queue != queues_.end()) {
        for (const NpcIndex npc : queue->second) {
            tickets_.erase(npc);
        }
        queues_.erase(queue);
    }
}

// Nobody is passed over, so one whose squad allows few is not kept waiting by those whose squads allow more.
void Tokens::grant(const Queue& queue) {
    for (uint32_t ahead = 0; ahead < queue.size(); ++ahead) {
        Ticket& ticket = tickets_.at(queue[ahead]);
        if (!ticket.holds && ahead >= ticket.tokens) {
            return;
        }
        if (!std::exchange(ticket.holds, true)) {
            ticket.granted_at = scene_.now.tick;
        }
    }
}

void Tokens::hand_round() {
    std::erase_if(excused_, [&](const auto& excuse) { return excuse.second <= scene_.now.tick; });
    for (auto queue = queues_.begin(); queue != queues_.end();) {
        hand_round(queue->second);
        queue = queue->second.empty() ? queues_.erase(queue) : std::next(queue);
    }
}

// Only so many turns end as there are NPCs who wait, those first that began first.
void Tokens::hand_round(Queue& queue) {
    const uint32_t tick = scene_.now.tick;
    std::erase_if(
        queue, [&](NpcIndex npc) { return tickets_.at(npc).wanted_until <= tick && tickets_.erase(npc) > 0; });
    grant(queue);
    auto waiting = std::ranges::count_if(queue, [&](NpcIndex npc) { return !tickets_.at(npc).holds; });
    for (auto npc = queue.begin(); waiting > 0 && tickets_.at(*npc).holds;) {
        Ticket& ticket = tickets_.at(*npc);
        if (ticket.strikes_until > tick || tick + 1 - ticket.granted_at < ticket.turn) {
            ++npc;
            continue;
        }
        ticket.holds = false;
        --waiting;
        std::rotate(npc, npc + 1, queue.end());
    }
    grant(queue);
}

ebt_npc Tokens::held_by(NpcIndex npc) const {
    const auto found = tickets_.find(npc);
    return found != tickets_.end() && found->second.holds ? found->second.target : 0;
}

void Tokens::add_to(Hash& hash) const {
    for (const auto& [npc, ticket] : tickets_) {
        if (ticket.holds) {
            hash.add(npc, ticket.target);
        }
    }
}

void Tokens::transfer(Archive& archive) {
    const Roster& roster = scene_.roster;
    archive(queues_, excused_);
    for (const auto& [target, queue] : queues_) {
        archive.require(roster.find_living(target) != nobody && !queue.empty());
        for (const NpcIndex npc : queue) {
            const auto [entry, is_new] = tickets_.try_emplace(npc, Ticket{target});
            archive.require(is_new && npc < roster.size() && roster[npc].alive);
            Ticket& ticket = entry->second;
            archive(ticket.tokens, ticket.turn, ticket.holds, ticket.granted_at, ticket.wanted_until,
                    ticket.strikes_until);
        }
    }
}

} // namespace ebertan::core
