#include "perception/post.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

using Deliveries = std::vector<std::pair<NpcIndex, uint32_t>>;

constexpr ptrdiff_t most_received = 32;

template <class Visit>
void for_each_within(const NeighbourGrid& neighbours, Cell centre, float radius, Visit visit) {
    constexpr float across_any_map = 32768;
    const float reach = std::min(radius, across_any_map);
    const auto squared_reach = static_cast<int32_t>(reach * reach);
    neighbours.for_each_near(centre, static_cast<int32_t>(reach), [&](const NeighbourGrid::Entry& entry) {
        if (squared_distance(centre, entry.cell()) <= squared_reach) {
            visit(entry);
        }
    });
}

void announce(Deliveries& deliveries, Roster& roster, uint32_t happened) {
    std::sort(deliveries.begin(), deliveries.end());
    for (const auto& [npc, which] : deliveries) {
        roster.news[npc].happened |= happened;
    }
}

template <class Item>
auto received(const Deliveries& deliveries, const std::vector<Item>& items, NpcIndex npc, uint32_t index) {
    const auto first = std::lower_bound(deliveries.begin(), deliveries.end(), std::pair(npc, 0U));
    const auto end = std::lower_bound(first, deliveries.end(), std::pair(npc + 1, 0U));
    const ptrdiff_t kept = std::min(end - first, most_received);
    return index < kept ? &items[(end - kept + index)->second].record : nullptr;
}

} // namespace

void Post::send(Message message) {
    const uint32_t due = scene_.now.tick + std::max(scene_.now.ticks_in(message.record.delay), 1U);
    under_way_.push_back({due, sent_++, std::move(message)});
    std::push_heap(under_way_.begin(), under_way_.end(), std::greater<>());
}

void Post::deliver(const NeighbourGrid& neighbours) {
    messages_.clear();
    while (!under_way_.empty() && under_way_.front().due <= scene_.now.tick) {
        std::pop_heap(under_way_.begin(), under_way_.end(), std::greater<>());
        messages_.push_back(std::move(under_way_.back().message));
        under_way_.pop_back();
    }
    message_deliveries_.clear();
    for (uint32_t index = 0; index < messages_.size(); ++index) {
        messages_[index].with_texts();
        deliver(messages_[index], index, neighbours);
    }
    announce(message_deliveries_, scene_.roster, EBT_HAPPENED_MESSAGE);

    stimuli_.clear();
    stimuli_.swap(made_);
    stimulus_deliveries_.clear();
    for (uint32_t index = 0; index < stimuli_.size(); ++index) {
        const ebt_stimulus& stimulus = *stimuli_[index].with_texts();
        const NpcIndex source = scene_.roster.find_living(stimulus.source);
        for_each_within(neighbours, stimulus.cell, stimulus.radius, [&](const NeighbourGrid::Entry& entry) {
            if (entry.npc != source) {
                stimulus_deliveries_.emplace_back(entry.npc, index);
            }
        });
    }
    announce(stimulus_deliveries_, scene_.roster, EBT_HAPPENED_STIMULUS);
}

void Post::deliver(const Message& message, uint32_t index, const NeighbourGrid& neighbours) {
    const Roster& roster = scene_.roster;
    const ebt_message& record = message.record;
    float radius = unlimited;
    if (record.radius > 0) {
        radius = record.radius;
    }
    if (record.audience == EBT_TO_ONE) {
        const NpcIndex to = roster.find_living(record.to);
        if (to != nobody && distance(message.origin, roster[to].cell) <= radius) {
            message_deliveries_.emplace_back(to, index);
        }
        return;
    }
    const NpcIndex from = roster.find_living(record.from);
    for_each_within(neighbours, message.origin, radius, [&](const NeighbourGrid::Entry& entry) {
        if (entry.npc != from && (record.audience == EBT_TO_ALL || entry.side == record.side)) {
            message_deliveries_.emplace_back(entry.npc, index);
        }
    });
}

const ebt_message* Post::message(NpcIndex npc, uint32_t index) const {
    return received(message_deliveries_, messages_, npc, index);
}

const ebt_stimulus* Post::stimulus(NpcIndex npc, uint32_t index) const {
    return received(stimulus_deliveries_, stimuli_, npc, index);
}

} // namespace ebertan::core
