#include "live/past.hpp"

namespace ebertan::studio {

bool Past::is_at(uint32_t tick) const {
    return !is_unloaded() && world_.info().tick == tick && !is_undone();
}

// It can go on only while the history holds what it has played.
bool Past::is_undone() const {
    const ebt_history_info kept = present_.history().info();
    const ebt_world_info now = world_.info();
    return now.tick >= kept.first_tick && now.tick != kept.last_tick && now.tick_limit == now.tick;
}

void Past::pursue(uint32_t tick) {
    if (is_at(tick)) {
        return;
    }
    try {
        if (can_go_on_to(tick)) {
            advance();
        } else if (!step_back(tick)) {
            load(tick);
        }
    } catch (...) {
        run_.reset();
        throw;
    }
}

// A load costs about as much as two seconds of ticks. What it has played may have been undone by the game.
bool Past::can_go_on_to(uint32_t tick) const {
    const ebt_history_info kept = present_.history().info(tick);
    if (run_ != kept.run) {
        return false;
    }
    const ebt_world_info now = world_.info();
    return now.tick < tick && tick <= now.tick_limit && now.tick >= kept.first_tick &&
           kept.save_tick <= now.tick + 2 * now.tick_rate;
}

bool Past::step_back(uint32_t tick) {
    const ebt_history_info kept = present_.history().info(tick);
    if (run_ != kept.run || tick > world_.info().tick || is_undone()) {
        return false;
    }
    while (!footholds_.empty() && footholds_.back().tick > tick) {
        footholds_.pop_back();
    }
    // One from before a reload is refused.
    if (footholds_.empty() || footholds_.back().tick < kept.first_tick ||
        ebt_world_restore(world_.get(), footholds_.back().snapshot.get()) != EBT_OK) {
        return false;
    }
    journal_ = footholds_.back().journal;
    costs_.restart(world_);
    return true;
}

void Past::load(uint32_t tick) {
    const History& history = present_.history();
    const uint32_t run = history.info().run;
    footholds_.clear();
    world_.load({.size = sizeof(ebt_load_options), .history = history.get(), .history_tick = tick});
    run_ = run;
    costs_.restart(world_);
    const std::lock_guard lock(present_.notes().mutex);
    journal_ = present_.notes().journal_at(world_.info().tick);
}

void Past::advance() {
    constexpr size_t most_footholds = 10;
    const ebt_world_info now = world_.info();
    if (footholds_.empty() || now.tick >= footholds_.back().tick + now.tick_rate) {
        footholds_.push_back({now.tick, world_.snapshot(), journal_});
    }
    if (footholds_.size() > most_footholds) {
        footholds_.pop_front();
    }
    world_.tick();
    journal_.follow(world_);
    costs_.follow(world_);
}

View Past::view() {
    const std::lock_guard lock(present_.notes().mutex);
    pilot_ = present_.notes().pilot_at(world_.info().tick);
    return {world_, journal_, present_.notes().chronicle, costs_, pilot_};
}

} // namespace ebertan::studio
