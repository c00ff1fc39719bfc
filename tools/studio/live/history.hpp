#pragma once

#include "live/journal.hpp"
#include "live/machine_texts.hpp"
#include "live/pilot.hpp"

namespace ebertan::studio {

// All that a moment consists of, besides the world.
struct Circumstances {
    Pilot pilot;
    Journal journal;
    std::shared_ptr<const MachineTexts> machines;
};

// The world after a tick, and before the orders that were given at that tick.
struct Checkpoint {
    uint32_t tick;
    uint64_t hash;
    std::string save; // empty for the start, which is a plain load
    Circumstances circumstances;
};

struct GivenOrder {
    uint32_t tick;
    Order order;
    std::shared_ptr<const MachineTexts> machines; // in force from then on
};

// Enough to reach any tick again: some checkpoints, and every order.
class History {
public:
    explicit History(size_t byte_budget) : byte_budget_(byte_budget) {}

    // In the order of their ticks. Over the budget, the checkpoints thin out, and most in the distant past.
    // The first always stays.
    void add(Checkpoint checkpoint);
    void add(GivenOrder order) { orders_.push_back(std::move(order)); }

    // Returns whether a reload was among what it dropped.
    bool drop_after(uint32_t tick);

    // The latest that is not after the tick.
    [[nodiscard]] const Checkpoint& checkpoint_for(uint32_t tick) const;
    [[nodiscard]] std::span<const GivenOrder> orders_at(uint32_t tick) const;

    [[nodiscard]] size_t bytes() const;

private:
    void thin();

    size_t byte_budget_;
    std::vector<Checkpoint> checkpoints_;
    std::vector<GivenOrder> orders_;
};

} // namespace ebertan::studio
