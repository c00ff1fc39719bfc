#pragma once

#include "live/notes.hpp"
#include "live/view.hpp"

#include <filesystem>

namespace ebertan::studio {

struct Reloaded {
    std::string outcome; // "done", "refused" or "unused"
    std::string message;
};

// The world that really runs, the studio's own or a game's. Other threads may use its history and its notes.
class Present {
public:
    Present(World world, const ebt_history_options& options);

    // After one or more ticks.
    void follow();

    // The world in the past becomes this one, and what came after it is dropped.
    void go_on_from(World past, Journal journal);

    void give(const Order& order);

    // Takes up all files that have changed and settled. Returns whether there is news of them.
    bool apply_edits(float settle_seconds);

    // Likewise, and tells what that means for a file that has just been saved.
    Reloaded reload(const std::filesystem::path& file);

    // Why edited files wait; empty if none does.
    [[nodiscard]] std::string refusal() const;

    void steer() { pilot_.steer(world_); }

    [[nodiscard]] View view() { return {world_, journal_, notes_.chronicle, costs_, pilot_}; }
    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] uint32_t tick() const { return world_.info().tick; }

    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] Notes& notes() { return notes_; }

private:
    void carry_out(const orders::Possess& order) { pilot_.possess(world_, order.npc); }
    void carry_out(const orders::Walk& order) { pilot_.walk(world_, order.goal); }
    void carry_out(const orders::Cast& order) { pilot_.cast(world_, order); }
    void carry_out(const orders::Assign& order);

    ebt_history_options options_;
    World world_;
    History history_;
    Notes notes_;
    Journal journal_;
    CostWindow costs_;
    Pilot pilot_;
    uint32_t run_ = 0;      // of the history
    uint32_t followed_ = 0; // a tick
};

} // namespace ebertan::studio
