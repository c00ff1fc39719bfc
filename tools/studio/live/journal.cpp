#include "live/journal.hpp"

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
    case EBT_EVENT_REFUSED:
        return fmt::format("Refused: {}", event.text);
    default:
        return "";
    }
}

// Empty unless it tells of a cast that came to nothing, or to harm.
std::string failure_words(const ebt_event& event) {
    if (event.type == EBT_EVENT_MISS) {
        return fmt::format("{} misses", event.name);
    }
    const std::string_view outcome = event.type == EBT_EVENT_OUTCOME ? event.text : "works";
    return outcome == "works"
               ? ""
               : fmt::format("{} {}{}", event.name, outcome == "interrupted" ? "is " : "", outcome);
}

} // namespace

void Journal::follow(const World& world) {
    for (const ebt_event& event : world.events()) {
        if (event.type == EBT_EVENT_SAY) {
            note(speech_, event, event.text);
        } else if (event.type == EBT_EVENT_HIT) {
            note(hits_, event, "");
        } else if (event.type == EBT_EVENT_FAULT) {
            note(faults_, event, event.text);
        } else if (std::string words = incident_words(event); !words.empty()) {
            note(incidents_, event, std::move(words));
        } else if (std::string failure = failure_words(event); !failure.empty()) {
            note(failed_casts_, event, std::move(failure));
        }
    }
    const ebt_world_info now = world.info();
    for (std::deque<Entry>* entries : {&speech_, &hits_, &incidents_, &failed_casts_}) {
        while (!entries->empty() && now.tick - entries->front().tick > seconds_remembered * now.tick_rate) {
            entries->pop_front();
        }
    }
}

} // namespace ebertan::studio
