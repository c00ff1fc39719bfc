#pragma once

#include "run/census.hpp"
#include "run/play.hpp"
#include "run/timing.hpp"
#include "run/trace_file.hpp"
#include "run/trails.hpp"
#include "whole_file.hpp"

#include <chrono>

namespace ebertan::cli {

// Ticks a world to the end of a run, and writes the files that were asked for.
class Player {
public:
    // Throws if one of those files cannot be written, or is one that the world has read.
    Player(Host& host, World& world, const PlaySettings& settings);

    // Calls `follow` after each tick.
    void play(const std::function<void()>& follow);

    [[nodiscard]] uint32_t most_ticks() const;
    [[nodiscard]] const Census& census() const { return census_; }
    [[nodiscard]] const Timing& timing() const { return timing_; }

    [[nodiscard]] bool is_realtime() const { return settings_->realtime; }
    [[nodiscard]] bool has_told_live() const { return has_told_live_; }

    // Whether it runs beside its user, who ends it with Ctrl-C.
    [[nodiscard]] bool is_live() const { return settings_->realtime || host_->is_reloadable(); }

private:
    using Clock = std::chrono::steady_clock;

    void wait_for_tick();
    void look_for_changes();
    void tick();
    void follow_tick();
    void spare_inputs() const;
    void write_files();

    Host* host_;
    World* world_;
    const PlaySettings* settings_;
    uint32_t first_tick_;
    bool has_told_live_ = false;
    Census census_;
    Timing timing_;
    std::optional<Trails> trails_;
    std::optional<TraceFile> trace_;
    std::optional<WholeFile> events_;
    Clock::time_point next_tick_ = Clock::now();
    Clock::time_point next_look_ = Clock::now();
};

} // namespace ebertan::cli
