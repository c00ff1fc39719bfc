#pragma once

#include "live/history.hpp"
#include "live/session.hpp"
#include "live/view.hpp"

namespace ebertan::studio {

// One run of a scenario or a recording, which can go back to any of its ticks. The world at a tick has had the
// orders that were given there.
class Timeline {
public:
    explicit Timeline(SessionSettings settings);

    // Runs a tick, and lets `watch` read its events. Throws if it fails, or does not repeat what it did before.
    void advance(const std::function<void()>& watch);

    // Goes to the tick, or to one before it from which it is best to advance.
    void approach(uint32_t tick);

    // Drops the future, unless it is refused.
    void give(const Order& order);
    Reloaded reload(const std::filesystem::path& file);

    [[nodiscard]] uint32_t tick() const { return world_.info().tick; }
    [[nodiscard]] uint32_t first_tick() const { return first_tick_; }
    [[nodiscard]] uint32_t last_tick() const { return recorded_end_.value_or(reached_); }
    [[nodiscard]] bool is_recording() const { return recorded_end_.has_value(); }
    [[nodiscard]] bool has_ended() const { return is_recording() && tick() >= last_tick(); }

    [[nodiscard]] const SessionSettings& settings() const { return settings_; }
    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] View view() { return {world_, now_.journal, chronicle_, costs_, now_.pilot, *now_.machines}; }

private:
    void load(const std::string& save);
    void run_tick();
    void break_new_ground();
    void repeat_history();
    void repeat_orders();
    [[noreturn]] void diverge(std::string_view how);

    void carry_out(const orders::Possess& order) { now_.pilot.possess(world_, order.npc); }
    void carry_out(const orders::Walk& order) { now_.pilot.walk(world_, order.goal); }
    void carry_out(const orders::Cast& order) { now_.pilot.cast(world_, order); }
    void carry_out(const orders::Assign& order);
    void carry_out(const orders::Reload& order);

    SessionSettings settings_;
    World world_;
    Circumstances now_;
    History history_;
    Chronicle chronicle_;
    CostWindow costs_;
    std::optional<uint32_t> recorded_end_;
    uint32_t first_tick_ = 0;
    uint32_t reached_ = 0;
};

} // namespace ebertan::studio
