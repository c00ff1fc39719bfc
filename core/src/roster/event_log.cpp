#include "roster/event_log.hpp"

namespace ebertan::core {
namespace {

const char* text_of(const Label* label) {
    return label == nullptr ? "" : label->text.c_str();
}

uint64_t hash_of(const Label* label) {
    return label == nullptr ? 0 : label->hash;
}

} // namespace

void EventLog::begin_tick() {
    events_.clear();
    texts_.clear();
}

void EventLog::add(uint32_t type, const Body& npc, const EventDetails& details) {
    const Cell cell = details.cell.value_or(npc.cell);
    events_.push_back({sizeof(ebt_event), type, now_.tick, npc.handle, details.other, details.value, cell,
                       text_of(details.name), text_of(details.text)});

    // These are remarks about a behaviour, not things that happened in the world.
    if (type == EBT_EVENT_LOG || type == EBT_EVENT_REFUSED) {
        return;
    }
    hash_.add(type, now_.tick).add(npc.handle, details.other).add_cell(cell);
    // A fault's message names a file and a line, which two versions of one behaviour need not share.
    const bool is_bare_move = type == EBT_EVENT_MOVE && details.name == nullptr;
    if (type != EBT_EVENT_FAULT && !is_bare_move) {
        hash_.add_number(details.value).add(hash_of(details.name)).add(hash_of(details.text));
    }
}

void EventLog::add_text(uint32_t type, const Body& npc, std::string_view text) {
    add(type, npc, {.text = &texts_.emplace_back(text)});
}

} // namespace ebertan::core
