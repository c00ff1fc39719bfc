#include "perception/post.hpp"

#include <algorithm>

namespace ebertan::core {

void Post::send(Message message) {
    const uint32_t delay = std::max(scene_.now.ticks_in(message.record.delay), 1U);
    if (delay == 1 && cleared_at_ == scene_.now.tick) {
        messages_.push_back(std::move(message));
        return;
    }
    under_way_.push_back({scene_.now.tick + delay, sent_++, std::move(message)});
    std::push_heap(under_way_.begin(), under_way_.end(), std::greater<>());
}

void Post::clear() {
    slack_[0].trim(messages_);
    slack_[1].trim(stimuli_);
    slack_[2].trim(notices_);
    slack_[3].trim(under_way_);
    messages_.clear();
    stimuli_.clear();
    cleared_at_ = scene_.now.tick;
}

std::vector<ebt_npc> Post::deliver(const ParallelFor& threads) {
    // Those that have been under way were sent before the rest.
    const auto undelayed = std::ssize(messages_);
    while (!under_way_.empty() && under_way_.front().due <= scene_.now.tick) {
        std::pop_heap(under_way_.begin(), under_way_.end(), std::greater<>());
        messages_.push_back(std::move(under_way_.back().message));
        under_way_.pop_back();
    }
    std::rotate(messages_.begin(), messages_.begin() + undelayed, messages_.end());

    notices_.clear();
    for (uint32_t item = 0; item < messages_.size(); ++item) {
        messages_[item].with_texts();
        address(messages_[item], item);
    }
    for (uint32_t item = 0; item < stimuli_.size(); ++item) {
        const ebt_stimulus& stimulus = *stimuli_[item].with_texts();
        notices_.push_back({Notice::Kind::Stimulus, item, stimulus.cell, stimulus.radius, stimulus.source});
    }
    std::vector<ebt_npc> refused = refuse_flood();
    inboxes_.fill(notices_, neighbours_, scene_.roster, threads);
    return refused;
}

uint64_t Post::most_deliveries() const {
    constexpr uint64_t in_any_world = 16'000'000;
    constexpr uint64_t for_an_npc = 64;
    return std::max(in_any_world, for_an_npc * neighbours_.entries().size());
}

// Deliveries take memory, and a crowd that all shout at all would ask for the square of its size.
std::vector<ebt_npc> Post::refuse_flood() {
    using Run = std::span<const NeighbourGrid::Entry>;
    const uint64_t most = most_deliveries();
    if (notices_.size() * uint64_t{neighbours_.entries().size()} <= most) {
        return {};
    }
    uint64_t near = 0;
    for (auto notice = notices_.begin(); notice != notices_.end() && near <= most; ++notice) {
        notice->for_each_run(neighbours_, [&](Run run) { near += run.size(); });
    }
    if (near <= most) {
        return {};
    }

    auto rest = notices_.begin();
    for (uint64_t reached = 0; rest != notices_.end() && reached < most; ++rest) {
        rest->for_each_run(neighbours_, [&](Run run) {
            reached += std::ranges::count_if(run, [&](const auto& entry) { return rest->reaches(entry); });
        });
    }
    const auto is_for_many = [](const Notice& notice) { return notice.only == 0; };
    std::vector<ebt_npc> senders;
    for (const Notice& notice : std::span(rest, notices_.end())) {
        if (is_for_many(notice)) {
            senders.push_back(notice.except);
        }
    }
    notices_.erase(std::remove_if(rest, notices_.end(), is_for_many), notices_.end());
    return senders;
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
    return cleared_at_ != scene_.now.tick && index < items.size() ? &messages_[items[index]].record : nullptr;
}

const ebt_stimulus* Post::stimulus(NpcIndex npc, uint32_t index) const {
    const auto items = inboxes_.of(scene_.roster[npc], Notice::Kind::Stimulus, neighbours_);
    return cleared_at_ != scene_.now.tick && index < items.size() ? &stimuli_[items[index]].record : nullptr;
}

} // namespace ebertan::core
