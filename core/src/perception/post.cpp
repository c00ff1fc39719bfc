#include "perception/post.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// The same on every platform.
uint64_t bytes_of(const Message& message) {
    constexpr uint64_t of_the_record = 192;
    return of_the_record + message.kind.size() + message.text.size();
}

} // namespace

void Post::send(Message message) {
    const uint32_t delay = std::max(scene_.now.ticks_in(message.record.delay), 1U);
    if (delay == 1 && cleared_at_ == scene_.now.tick) {
        messages_.push_back(std::move(message));
        return;
    }
    count_in(message);
    under_way_.push_back({scene_.now.tick + delay, sent_++, std::move(message)});
    std::push_heap(under_way_.begin(), under_way_.end(), std::greater<>());
}

bool Post::is_hoarding(ebt_npc sender, uint64_t most) const {
    constexpr uint64_t shares = 16'384;
    const auto own = bytes_under_way_ > most ? bytes_by_sender_.find(sender) : bytes_by_sender_.end();
    return own != bytes_by_sender_.end() && own->second > most / shares;
}

void Post::count_in(const Message& message) {
    bytes_by_sender_[message.record.from] += bytes_of(message);
    bytes_under_way_ += bytes_of(message);
}

void Post::count_out(const Message& message) {
    const auto own = bytes_by_sender_.find(message.record.from);
    own->second -= bytes_of(message);
    bytes_under_way_ -= bytes_of(message);
    if (own->second == 0) {
        bytes_by_sender_.erase(own);
    }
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
    const auto locate = [&](auto& sent) {
        if (sent.record.has_position == 0) {
            sent.record.position = scene_.space.point_of(
                sent.record.cell, sent.floor.value_or(scene_.space.place_of(sent.record.cell).point.y));
            sent.record.has_position = sent.floor && scene_.space.has_floors() ? 1 : 0;
        }
    };

    // Those that have been under way were sent before the rest.
    const auto undelayed = std::ssize(messages_);
    while (!under_way_.empty() && under_way_.front().due <= scene_.now.tick) {
        std::pop_heap(under_way_.begin(), under_way_.end(), std::greater<>());
        count_out(under_way_.back().message);
        messages_.push_back(std::move(under_way_.back().message));
        under_way_.pop_back();
    }
    std::rotate(messages_.begin(), messages_.begin() + undelayed, messages_.end());

    notices_.clear();
    for (uint32_t item = 0; item < messages_.size(); ++item) {
        messages_[item].with_texts();
        locate(messages_[item]);
        address(messages_[item], item);
    }
    for (uint32_t item = 0; item < stimuli_.size(); ++item) {
        const ebt_stimulus& stimulus = *stimuli_[item].with_texts();
        locate(stimuli_[item]);
        notices_.push_back({Notice::Kind::Stimulus, item, stimulus.cell, stimulus.radius, stimulus.source, 0,
                            std::nullopt, centre_of(stimulus.cell, stimuli_[item].floor, stimulus.radius)});
    }
    std::vector<ebt_npc> refused = refuse_flood();
    Inboxes::IsMuffled is_muffled;
    if (perception_.may_muffle()) {
        is_muffled = [&](uint32_t item, NpcIndex npc) {
            return perception_.is_muffled(stimuli_[item].record, npc);
        };
    }
    const bool stays_on_this_thread = is_muffled && perception_.asks_the_game();
    inboxes_.fill(notices_, neighbours_, scene_, stays_on_this_thread ? ParallelFor() : threads, is_muffled);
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
            reached +=
                std::ranges::count_if(run, [&](const auto& entry) { return rest->reaches(entry, scene_); });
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

// None if cells tell all.
std::optional<Place> Post::centre_of(Cell cell, std::optional<float> floor, float radius) const {
    if (radius >= Notice::across_any_map || (!floor && scene_.roster.is_flat())) {
        return std::nullopt;
    }
    return floor ? Place{.point = scene_.space.middle(cell, *floor), .cell = cell, .is_aloft = true}
                 : scene_.space.place_of(cell);
}

void Post::address(const Message& message, uint32_t item) {
    const Roster& roster = scene_.roster;
    const ebt_message& record = message.record;
    float radius = unlimited;
    if (record.radius > 0) {
        radius = record.radius;
    }
    const std::optional<Place> centre = centre_of(message.origin, message.floor, radius);
    if (record.audience != EBT_TO_ONE) {
        notices_.push_back({Notice::Kind::Message, item, message.origin, radius, record.from, 0,
                            record.audience == EBT_TO_ALL ? std::nullopt : std::optional(record.side), centre});
    } else if (const NpcIndex to = roster.find_living(record.to);
               to != nobody && (centre ? scene_.space.distance(*centre, roster.place(to))
                                       : distance(message.origin, roster[to].cell)) <= radius) {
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
