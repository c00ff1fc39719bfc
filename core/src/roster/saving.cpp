// What a save holds of the roster.
#include "foundation/archive.hpp"
#include "roster/event_log.hpp"

#include <algorithm>

namespace ebertan::core {

void Variables::transfer(Archive& archive, NpcIndex npc) {
    if (archive.reading()) {
        for (size_t left = archive.count(0); left > 0; --left) {
            const ebt_variable id = archive.index(0, columns_);
            const float value = archive.pass(0.0F);
            archive.require(value >= 0);
            set(npc, id, value);
        }
        return;
    }
    const auto& declared = rules_[owners_[npc].character].declared;
    const auto has_changed = [&](const auto& entry) { return get(npc, entry.first) != entry.second.start; };
    archive.count(static_cast<size_t>(std::count_if(declared.begin(), declared.end(), has_changed)));
    for (const auto& entry : declared) {
        if (has_changed(entry)) {
            archive.pass(entry.first);
            archive.pass(get(npc, entry.first));
        }
    }
}

void Roster::transfer_positions(Archive& archive, size_t count) {
    bodies_.resize(count);
    std::vector<NpcIndex> placed;
    for (NpcIndex npc = 0; npc < size(); ++npc) {
        if (bodies_[npc].is_placed) {
            placed.push_back(npc);
        }
    }
    archive.each(placed, [&](NpcIndex& npc) {
        npc = archive.index(npc, count);
        points_.resize(count);
        Body& body = bodies_[npc];
        archive(points_[npc]);
        body.is_placed = true;
        body.is_aloft = archive.pass<bool>(body.is_aloft);
        body.is_steered = archive.pass<bool>(body.is_steered);
        body.is_carried = archive.pass<bool>(body.is_carried);
        archive.require(is_sound(points_[npc]) && (body.is_steered || !body.is_carried));
        may_have_free_bodies_ = may_have_free_bodies_ || body.is_steered || body.is_aloft;
    });
}

namespace {

bool makes_sense(const Body& body, NpcIndex npc, const Space& space) {
    return space.contains(body.cell) &&
           (body.is_aloft || (space.has_map() && (space.has_ground(body.cell) || !body.present))) &&
           (body.is_steered || space.has_map()) && index_in(body.handle) == npc &&
           body.handle != index_or_alias_in(body.handle) && body.heading >= 0 && body.heading < 360 &&
           (body.present || !body.alive);
}

void check_lists(Archive& archive, const Roster& roster, std::span<const NpcIndex> vacant,
                 std::span<const NpcIndex> guests) {
    std::vector<bool> listed(roster.size());
    for (const NpcIndex npc : vacant) {
        archive.require(npc < roster.size() && !roster[npc].present && !listed[npc] &&
                        successor_of(roster[npc].handle) != 0);
        listed[npc] = true;
    }
    for (const NpcIndex npc : guests) {
        archive.require(roster[npc].alive && !listed[npc]);
        listed[npc] = true;
    }
}

} // namespace

void Roster::transfer(Archive& archive, std::span<const uint32_t> characters) {
    news.resize(characters.size());
    sleep.resize(characters.size());
    std::vector<NpcIndex> guests = guests_;
    std::erase_if(guests, [&](NpcIndex npc) { return !bodies_[npc].is_guest; });
    std::ranges::sort(guests);
    archive(vacant_, guests, mentioned_.edit());
    if (archive.reading()) {
        guests_ = guests;
    }
    for (const NpcIndex npc : guests) {
        archive.require(npc < size() && !bodies_[npc].is_aloft);
        bodies_[npc].is_guest = bodies_[npc].is_listed = true;
    }
    for (NpcIndex npc = 0; npc < size(); ++npc) {
        Body& body = bodies_[npc];
        archive(body.cell, body.handle, body.target, body.heading, body.side, body.alive, body.present);
        const std::string name =
            body.present ? archive.pass<std::string>(archive.reading() ? "" : names_[npc]) : "";
        if (archive.reading()) {
            archive.require(makes_sense(body, npc, space_));
            body.character = static_cast<uint16_t>(characters[npc]);
            body.y = body.is_aloft ? points_[npc].y : space_.terrain().height(body.cell);
            variables.enrol(npc, body.character);
            note_life(npc);
            if (body.present) {
                archive.require(names_.find(name) == nobody && name.find('\0') == std::string::npos);
                names_.add(npc, name);
            }
            if (body.alive && holds_its_cell(npc)) {
                archive.require(std::exchange(occupants_[grid_.index(body.cell)], npc) == nobody);
            }
        }
        if (body.present) {
            variables.transfer(archive, npc);
        }
    }
    check_lists(archive, *this, vacant_, guests);
}

void EventLog::transfer(Archive& archive) {
    std::vector<ebt_event> waiting(events_.begin() + static_cast<ptrdiff_t>(told_events_), events_.end());
    if (archive.reading()) {
        waiting.clear();
        kept_texts_ = told_texts_ = told_events_ = 0;
    }
    archive(hash_);
    archive.each(waiting, [&](ebt_event& event) {
        event.size = sizeof(event);
        archive(event.type, event.tick, event.npc, event.other, event.value, event.cell, event.missile);
        for (const char** text : {&event.name, &event.text, &event.animation}) {
            const auto passed = archive.pass<std::string>(archive.reading() ? "" : *text);
            *text = archive.reading() ? text_of(keep(passed)) : *text;
        }
    });
    if (archive.reading()) {
        events_ = std::move(waiting);
    }
}

} // namespace ebertan::core
