#include "roster/event_log.hpp"

#include <algorithm>
#include <utility>

namespace ebertan::core {
namespace {

uint64_t hash_of(const Label* label) {
    return label == nullptr ? 0 : label->hash;
}

} // namespace

void EventLog::forget_told() {
    slack_.trim(events_);
    events_.erase(events_.begin(), events_.begin() + static_cast<ptrdiff_t>(told_events_));
    const auto at = [&](size_t index) { return texts_.begin() + static_cast<ptrdiff_t>(index); };
    std::rotate(at(0), at(told_texts_), at(kept_texts_));
    kept_texts_ -= std::exchange(told_texts_, 0);
    told_events_ = 0;
}

void EventLog::end_tick() {
    told_events_ = events_.size();
    told_texts_ = kept_texts_;
    in_tick_ = false;
}

void EventLog::add(uint32_t type, const Body& npc, const EventDetails& details) {
    ++counts_[type];
    const Cell cell = details.cell.value_or(npc.cell);
    const uint32_t tick = now_.tick + (in_tick_ ? 0 : 1);
    events_.push_back({sizeof(ebt_event), type, tick, npc.handle, details.other, details.value, cell,
                       text_of(details.name), text_of(details.text), text_of(details.animation),
                       details.missile});

    // These are remarks about a behaviour, not things that happened in the world; and a miss is the lack of a
    // hit.
    if (type == EBT_EVENT_MISS || type == EBT_EVENT_LOG || type == EBT_EVENT_REFUSED ||
        type == EBT_EVENT_RELOAD) {
        return;
    }
    hash_.add(type, tick).add(npc.handle, details.other).add_cell(cell);
    // A fault's message names a file and a line, which two versions of one behaviour need not share.
    if (type != EBT_EVENT_FAULT && type != EBT_EVENT_MOVE) {
        hash_.add_number(details.value).add(hash_of(details.name)).add(hash_of(details.text));
    }
    if (details.animation != nullptr) {
        hash_.add(details.animation->hash);
    }
}

const Label* EventLog::keep(std::string_view text) {
    if (text.empty()) {
        return nullptr;
    }
    if (kept_texts_ == texts_.size()) {
        texts_.push_back(std::make_unique<Label>());
    }
    Label& label = *texts_[kept_texts_];
    label.text = text;
    label.hash = Hash().add_text(text).value();
    ++kept_texts_;
    return &label;
}

void EventLog::take_over(const EventLog& earlier) {
    events_ = earlier.events_;
    hash_ = earlier.hash_;
    told_events_ = earlier.told_events_;
    for (size_t index = 0; index < events_.size(); ++index) {
        for (const char** text : {&events_[index].name, &events_[index].text, &events_[index].animation}) {
            *text = text_of(keep(*text));
        }
        told_texts_ = index < told_events_ ? kept_texts_ : told_texts_;
    }
}

void EventLog::add_text(uint32_t type, const Body& npc, std::string_view text) {
    add(type, npc, {.text = keep(text)});
}

} // namespace ebertan::core
