#pragma once

#include "definitions/records.hpp"
#include "foundation/slack.hpp"
#include "perception/inboxes.hpp"
#include "perception/perception.hpp"
#include "roster/scene.hpp"

#include <map>
#include <tuple>

namespace ebertan::core {

// Carries messages and stimuli. Whoever gets one thinks in that same tick, so nothing delivered is kept.
class Post {
public:
    Post(Scene& scene, const Perception& perception)
        : scene_(scene), perception_(perception), neighbours_(perception.neighbours()) {}

    void reserve(size_t count) { inboxes_.reserve(count); }

    void send(Message message);
    void stimulate(Stimulus stimulus) { stimuli_.push_back(std::move(stimulus)); }

    // Whether the messages under way take more than `most` bytes, and this NPC's more than their share of that.
    [[nodiscard]] bool is_hoarding(ebt_npc sender, uint64_t most) const;

    // The start of the sense phase. In a flood, it gives the sender of each message or stimulus that is
    // refused.
    std::vector<ebt_npc> deliver(const ParallelFor& threads);

    // Once a tick's messages and stimuli have reached so many, it refuses the rest that are for more than one.
    [[nodiscard]] uint64_t most_deliveries() const;

    // The end of the think phase.
    void clear();

    // What reached an NPC in this tick, by an index from 0; or null.
    [[nodiscard]] const ebt_message* message(NpcIndex npc, uint32_t index) const;
    [[nodiscard]] const ebt_stimulus* stimulus(NpcIndex npc, uint32_t index) const;

    auto state() {
        return std::tie(under_way_, bytes_under_way_, bytes_by_sender_, sent_, cleared_at_, messages_,
                        stimuli_);
    }
    void transfer(Archive& archive);

private:
    struct Posted {
        uint32_t due;    // a tick
        uint64_t serial; // keeps those of one tick in the order of their sending
        Message message;

        bool operator>(const Posted& other) const {
            return due != other.due ? due > other.due : serial > other.serial;
        }
    };

    [[nodiscard]] std::optional<Place> centre_of(Cell cell, std::optional<float> floor, float radius) const;
    void count_in(const Message& message);
    void count_out(const Message& message);
    void address(const Message& message, uint32_t item);
    std::vector<ebt_npc> refuse_flood();

    Scene& scene_;
    const Perception& perception_;
    const NeighbourGrid& neighbours_;
    std::vector<Posted> under_way_; // a heap, the first due on top
    uint64_t bytes_under_way_ = 0;
    std::map<ebt_npc, uint64_t> bytes_by_sender_;
    uint64_t sent_ = 0;
    uint32_t cleared_at_ = 0; // a tick

    // For the next delivery; or from then until they are cleared, those delivered.

    std::vector<Message> messages_;
    std::vector<Stimulus> stimuli_;
    std::vector<Notice> notices_; // of those two
    Inboxes inboxes_;
    std::array<Slack, 4> slack_; // of the vectors above
};

} // namespace ebertan::core
