#include "live/journal.hpp"

#include "live/lookup.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::studio {
namespace {

constexpr size_t most_entries = 200;
constexpr uint32_t seconds_remembered = 5;

void note(std::deque<Journal::Entry>& entries, const ebt_event& event, std::string text) {
    if (entries.size() == most_entries) {
        entries.pop_front();
    }
    entries.push_back({event.npc, event.tick, std::move(text), event.value});
}

// Empty if it is none.
std::string incident_words(const ebt_event& event) {
    switch (event.type) {
    case EBT_EVENT_CLAIM:
        return fmt::format("{} {}.", std::string_view(event.text) == "claimed" ? "Claims" : "Releases",
                           event.name);
    case EBT_EVENT_LINK:
        return fmt::format("Takes the {} to {}, {}.", event.name, event.cell.x, event.cell.z);
    case EBT_EVENT_OUTCOME:
        return std::string_view(event.text) == "interrupted" ? fmt::format("{} is interrupted.", event.name)
                                                             : "";
    case EBT_EVENT_REFUSED:
        return fmt::format("Refused: {}", event.text);
    default:
        return "";
    }
}

} // namespace

uint16_t Names::number(std::string_view name) {
    if (const auto known = numbers_.find(name); known != numbers_.end()) {
        return known->second;
    }
    const auto next = static_cast<uint16_t>(names_.size());
    numbers_.emplace(names_.emplace_back(name), next);
    return next;
}

void Journal::follow(const World& world) {
    for (const ebt_event& event : world.events()) {
        if (event.type == EBT_EVENT_STATE) {
            note_transition(event);
        } else if (event.type == EBT_EVENT_SAY) {
            note(speech_, event, event.text);
        } else if (event.type == EBT_EVENT_HIT) {
            note(hits_, event, "");
        } else if (event.type == EBT_EVENT_FAULT) {
            note(faults_, event, event.text);
        } else if (std::string words = incident_words(event); !words.empty()) {
            note(incidents_, event, std::move(words));
        }
    }
    const ebt_world_info now = world.info();
    for (std::deque<Entry>* entries : {&speech_, &hits_, &incidents_}) {
        while (!entries->empty() && now.tick - entries->front().tick > seconds_remembered * now.tick_rate) {
            entries->pop_front();
        }
    }
}

void Journal::note_transition(const ebt_event& event) {
    auto& [transitions, count] = recent_[event.npc];
    if (count == transitions.size()) {
        std::shift_left(transitions.begin(), transitions.end(), 1);
        --count;
    }
    transitions[count++] = {event.tick, states_.number(event.text), states_.number(event.name)};
}

std::span<const Journal::Transition> Journal::transitions(ebt_npc npc) const {
    const auto found = recent_.find(npc);
    if (found == recent_.end()) {
        return {};
    }
    return std::span(found->second.transitions).first(found->second.count);
}

size_t Journal::bytes() const {
    constexpr size_t node_overhead = 4 * sizeof(void*);
    return recent_.size() * (sizeof(Recent) + node_overhead) +
           (speech_.size() + hits_.size() + incidents_.size() + faults_.size()) * sizeof(Entry);
}

void Graphs::follow(const World& world) {
    for (const ebt_event& event : world.events()) {
        if (event.type != EBT_EVENT_STATE) {
            continue;
        }
        if (const auto info = look_up(world, event.npc); info && info->behaviour != nullptr) {
            ++counts_[{names_.number(info->behaviour), names_.number(event.text), names_.number(event.name)}];
        }
    }
}

Graphs::Counts Graphs::of(std::string_view behaviour) const {
    Counts counts;
    for (const auto& [key, count] : counts_) {
        if (names_[key[0]] == behaviour) {
            counts[{names_[key[1]], names_[key[2]]}] = count;
        }
    }
    return counts;
}

} // namespace ebertan::studio
