#include "perception/post.hpp"

#include <algorithm>

namespace ebertan::core {

void Post::send(Message message) {
    const uint32_t due = scene_.now.tick + std::max(scene_.now.ticks_in(message.record.delay), 1U);
    under_way_.push_back({due, sent_++, std::move(message)});
    std::push_heap(under_way_.begin(), under_way_.end(), std::greater<>());
}

void Post::deliver(const ParallelFor& threads) {
    messages_.clear();
    while (!under_way_.empty() && under_way_.front().due <= scene_.now.tick) {
        std::pop_heap(under_way_.begin(), under_way_.end(), std::greater<>());
        messages_.push_back(std::move(under_way_.back().message));
        under_way_.pop_back();
    }
    stimuli_.clear();
    stimuli_.swap(made_);

    notices_.clear();
    for (uint32_t item = 0; item < messages_.size(); ++item) {
        messages_[item].with_texts();
        address(messages_[item], item);
    }
    for (uint32_t item = 0; item < stimuli_.size(); ++item) {
        const ebt_stimulus& stimulus = *stimuli_[item].with_texts();
        notices_.push_back({Notice::Kind::Stimulus, item, stimulus.cell, stimulus.radius, stimulus.source});
    }
    inboxes_.fill(notices_, neighbours_, scene_.roster, threads);
}

void Post::address(const Message& message, uint32_t item) {
    const Roster& roster = scene_.roster;
    const ebt_message& record = message.record;
    float radius = unlimited;
    if (record.radius > 0) {
        radius = record.radius;
    }
    if (record.audience != EBT_TO_ONE) {
        notices_.push_back({Notice::Kind::Message, item, message.origin, radius, record.from, 0,
                            record.audience == EBT_TO_ALL ? std::nullopt : std::optional(record.side)});
    } else if (const NpcIndex to = roster.find_living(record.to);
               to != nobody && distance(message.origin, roster[to].cell) <= radius) {
        notices_.push_back({Notice::Kind::Message, item, roster[to].cell, 0, 0, record.to});
    }
}

const ebt_message* Post::message(NpcIndex npc, uint32_t index) const {
    const auto items = inboxes_.of(scene_.roster[npc], Notice::Kind::Message, neighbours_);
    return index < items.size() ? &messages_[items[index]].record : nullptr;
}

const ebt_stimulus* Post::stimulus(NpcIndex npc, uint32_t index) const {
    const auto items = inboxes_.of(scene_.roster[npc], Notice::Kind::Stimulus, neighbours_);
    return index < items.size() ? &stimuli_[items[index]].record : nullptr;
}

} // namespace ebertan::core
