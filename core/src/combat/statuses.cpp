#include "combat/statuses.hpp"

#include "foundation/archive.hpp"

#include <algorithm>

namespace ebertan::core {

void Statuses::give(NpcIndex npc, const Dose& dose, ebt_npc by) {
    Bearer& bearer = bearers_[npc];
    const Borne given{dose.status, Countdown::of(dose.seconds, scene_.now), by};
    const auto held = std::ranges::find_if(
        bearer.statuses, [&](const Borne& borne) { return borne.status->name == dose.status->name; });
    if (held == bearer.statuses.end()) {
        bearer.statuses.push_back(given);
        announce(npc, given, begun_, dose.seconds);
    } else if (given.time.last_tick >= held->time.last_tick) {
        const Borne replaced = std::exchange(*held, given);
        take_account_of(*replaced.status, npc, bearer);
        announce(npc, given, renewed_, dose.seconds);
    } else {
        return;
    }
    take_account_of(*given.status, npc, bearer);
}

template <class Predicate>
void Statuses::end_if(NpcIndex npc, Bearer& bearer, const Label& how, Predicate ends) {
    for (auto borne = bearer.statuses.begin(); borne != bearer.statuses.end();) {
        if (!ends(*borne)) {
            ++borne;
            continue;
        }
        const Borne over = *borne;
        borne = bearer.statuses.erase(borne);
        take_account_of(*over.status, npc, bearer);
        announce(npc, over, how, 0);
    }
}

void Statuses::clear(NpcIndex npc, std::optional<std::string_view> name) {
    const auto found = bearers_.find(npc);
    if (found == bearers_.end()) {
        return;
    }
    end_if(npc, found->second, cleared_,
           [&](const Borne& borne) { return !name || borne.status->name == *name; });
    if (found->second.statuses.empty()) {
        bearers_.erase(found);
    }
}

void Statuses::run_down() {
    for (auto entry = bearers_.begin(); entry != bearers_.end();) {
        end_if(entry->first, entry->second, ended_,
               [&](const Borne& borne) { return borne.time.is_over(scene_.now); });
        entry = entry->second.statuses.empty() ? bearers_.erase(entry) : std::next(entry);
    }
}

void Statuses::announce(NpcIndex npc, const Borne& borne, const Label& how, float seconds) {
    scene_.events.add(
        EBT_EVENT_STATUS, scene_.roster[npc],
        {.name = scene_.events.keep(borne.status->name), .text = &how, .other = borne.by, .value = seconds});
}

uint32_t Statuses::blocks_of(const Bearer& bearer) {
    uint32_t blocks = 0;
    for (const Borne& borne : bearer.statuses) {
        blocks |= borne.status->blocks;
    }
    return blocks;
}

// Of one that has just come or gone.
void Statuses::take_account_of(const Status& status, NpcIndex npc, Bearer& bearer) {
    scene_.roster.block(npc, blocks_of(bearer));
    if ((status.blocks & EBT_BLOCKS_SEE) != 0) {
        perception_.look_again_soon(npc);
    }
    for (const Change& change : status.changes) {
        calculate(change.variable, npc, bearer);
    }
}

void Statuses::calculate(ebt_variable variable, NpcIndex npc, Bearer& bearer) {
    Variables& variables = scene_.roster.variables;
    const float value = variables.get(npc, variable);
    auto altered = std::ranges::find(bearer.altered, variable, &Altered::variable);
    if (altered == bearer.altered.end()) {
        altered = bearer.altered.insert(altered, {variable, value, value});
    }
    altered->own = std::clamp(altered->own + (value - altered->shown), 0.0F, variables.maxima(npc)[variable]);

    float sum = 0;
    bool is_changed = false;
    for (const Borne& borne : bearer.statuses) {
        const float amount = amount_of(borne.status->changes, variable);
        sum += amount;
        is_changed = is_changed || amount != 0;
    }
    variables.set(npc, variable, altered->own + sum);
    altered->shown = variables.get(npc, variable);
    if (!is_changed) {
        bearer.altered.erase(altered);
    }
}

std::span<const Statuses::Borne> Statuses::of(NpcIndex npc) const {
    const auto found = bearers_.find(npc);
    return found == bearers_.end() ? std::span<const Borne>() : found->second.statuses;
}

ebt_status_info Statuses::describe(const Borne& borne) const {
    return {sizeof(ebt_status_info), borne.status->blocks, borne.status->name.c_str(),
            borne.time.seconds_left(scene_), borne.by};
}

float Statuses::seconds_blocked(NpcIndex npc, uint32_t any_of) const {
    float seconds = 0;
    for (const Borne& borne : of(npc)) {
        if ((borne.status->blocks & any_of) != 0) {
            seconds = std::max(seconds, borne.time.seconds_left(scene_));
        }
    }
    return seconds;
}

float Statuses::seconds_left(NpcIndex npc, std::string_view name) const {
    for (const Borne& borne : of(npc)) {
        if (borne.status->name == name) {
            return borne.time.seconds_left(scene_);
        }
    }
    return 0;
}

void Statuses::add_to(Hash& hash) const {
    for (const auto& [npc, bearer] : bearers_) {
        for (const Borne& borne : bearer.statuses) {
            hash.add(npc, borne.by)
                .add(borne.status->blocks, borne.time.last_tick)
                .add_text(borne.status->name);
        }
    }
}

void Statuses::transfer(Archive& archive, Borne& borne) const {
    constexpr uint32_t all_blocks = EBT_BLOCKS_MOVE | EBT_BLOCKS_CAST | EBT_BLOCKS_SEE;
    Status status = archive.reading() ? Status() : *borne.status;
    archive(status.name, status.blocks, borne.time, borne.by);
    archive.require(status.blocks <= all_blocks);
    archive.each(status.changes, [&](Change& change) {
        change.variable = archive.index(change.variable, scene_.roster.variables.names().size());
        archive(change.amount);
        archive.require(change.variable != hp_variable && std::isfinite(change.amount));
    });
    if (archive.reading()) {
        borne.status = std::make_shared<const Status>(std::move(status));
    }
}

void Statuses::transfer(Archive& archive) {
    Roster& roster = scene_.roster;
    std::vector<std::pair<NpcIndex, Bearer>> bearers(bearers_.begin(), bearers_.end());
    archive.each(bearers, [&](std::pair<NpcIndex, Bearer>& entry) {
        entry.first = archive.index(entry.first, roster.size());
        archive.each(entry.second.statuses, [&](Borne& borne) { transfer(archive, borne); });
        archive.each(entry.second.altered, [&](Altered& altered) {
            archive(altered.variable, altered.own, altered.shown);
            archive.require(altered.own >= 0 && altered.shown >= 0 &&
                            std::isfinite(altered.own + altered.shown));
        });
        archive.require(roster[entry.first].alive && !entry.second.statuses.empty());
    });
    if (archive.reading()) {
        bearers_ = {bearers.begin(), bearers.end()};
        for (const auto& [npc, bearer] : bearers_) {
            roster.block(npc, blocks_of(bearer));
        }
    }
}

} // namespace ebertan::core
