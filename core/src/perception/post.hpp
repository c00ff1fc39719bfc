#pragma once

#include "definitions/requests.hpp"
#include "perception/neighbour_grid.hpp"
#include "roster/scene.hpp"

namespace ebertan::core {

// Carries messages and stimuli. Whoever gets one thinks in that same tick, so nobody needs an inbox: there is
// only a sorted list of this tick's deliveries.
class Post {
public:
    explicit Post(Scene& scene) : scene_(scene) {}

    void send(Message message);
    void stimulate(Stimulus stimulus) { made_.push_back(std::move(stimulus)); }

    // The start of the sense phase.
    void deliver(const NeighbourGrid& neighbours);

    // What reached an NPC in this tick, by an index from 0; or null.
    [[nodiscard]] const ebt_message* message(NpcIndex npc, uint32_t index) const;
    [[nodiscard]] const ebt_stimulus* stimulus(NpcIndex npc, uint32_t index) const;

    void transfer(Archive& archive);

private:
    using Delivery = std::pair<NpcIndex, uint32_t>; // to whom, and which

    struct Posted {
        uint32_t due;    // a tick
        uint64_t serial; // keeps those of one tick in the order of their sending
        Message message;

        bool operator>(const Posted& other) const {
            return due != other.due ? due > other.due : serial > other.serial;
        }
    };

    void deliver(const Message& message, uint32_t index, const NeighbourGrid& neighbours);

    Scene& scene_;
    std::vector<Posted> under_way_; // a heap, the first due on top
    uint64_t sent_ = 0;
    std::vector<Stimulus> made_;

    std::vector<Message> messages_;
    std::vector<Stimulus> stimuli_;
    std::vector<Delivery> message_deliveries_;
    std::vector<Delivery> stimulus_deliveries_;
};

} // namespace ebertan::core
