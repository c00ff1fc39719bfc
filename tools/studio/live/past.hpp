#pragma once

#include "live/present.hpp"

#include <deque>

namespace ebertan::studio {

// A second world, which plays the history of the present one and leaves that alone.
class Past {
public:
    // `world` is empty, and has the present's plugins.
    Past(World world, Present& present) : present_(present), world_(std::move(world)) {
        world_.keep_notes(true);
    }

    // One step towards a tick of the history: a leap, or one tick. Throws if the past does not repeat.
    void pursue(uint32_t tick);
    [[nodiscard]] bool is_at(uint32_t tick) const;

    // By a game: with a load, or by going back to a snapshot.
    [[nodiscard]] bool is_unloaded() const { return run_ != present_.history().info().run; }
    [[nodiscard]] bool is_undone() const;

    // It cannot be used again.
    void become_the_present() { present_.go_on_from(std::move(world_), std::move(journal_)); }

    [[nodiscard]] View view();
    [[nodiscard]] World& world() { return world_; }

private:
    // A load takes far longer than going back to one of these.
    struct Foothold {
        uint32_t tick;
        Snapshot snapshot;
        Journal journal;
    };

    [[nodiscard]] bool can_go_on_to(uint32_t tick) const;
    bool step_back(uint32_t tick);
    void load(uint32_t tick);
    void advance();

    Present& present_;
    World world_;
    std::optional<uint32_t> run_; // of the history, once it is loaded
    Journal journal_;
    CostWindow costs_;
    Pilot pilot_;
    std::deque<Foothold> footholds_;
};

} // namespace ebertan::studio
