#pragma once

#include "live/timeline.hpp"

#include <chrono>

namespace ebertan::studio {

struct Notice {
    std::string text;
    ebt_npc npc = 0;
};

// Decides when a timeline advances: by the clock, by steps, or on its way to a tick; and when it stops.
class Playback {
public:
    using Clock = std::chrono::steady_clock;

    explicit Playback(SessionSettings settings);

    // These throw if they are refused.
    void control(const Control& control);
    void open(const std::string& path);
    Reloaded reload(const std::filesystem::path& file);

    // When `proceed` next has work; nothing while it is paused.
    [[nodiscard]] std::optional<Clock::time_point> due() const;

    // Runs one tick, if one is due. A failure pauses it, with a notice.
    void proceed();

    // Rises with each change that is worth showing.
    [[nodiscard]] uint64_t serial() const { return serial_; }

    // Rises whenever files have been read anew.
    [[nodiscard]] uint32_t edition() const { return edition_; }

    [[nodiscard]] uint64_t seeks_begun() const { return seeks_begun_; }
    [[nodiscard]] uint64_t seeks_ended() const { return seeks_begun_ - (sought_ ? 1 : 0); }

    [[nodiscard]] Timeline& timeline() { return *timeline_; }
    [[nodiscard]] bool is_playing() const { return playing_; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
    [[nodiscard]] const controls::Breakpoints& breakpoints() const { return breakpoints_; }

private:
    void take(controls::Play play);
    void take(controls::Pause pause);
    void take(controls::Step step);
    void take(controls::Restart restart);
    void take(controls::Speed speed);
    void take(controls::Seek seek);
    void take(const controls::Breakpoints& breakpoints);
    void take(const Order& order);

    void begin(SessionSettings settings);
    void refuse_at_end() const;
    void mark_change();
    void advance();
    void watch_events();
    void halt(Notice notice);

    SessionSettings first_settings_;
    std::unique_ptr<Timeline> timeline_;
    bool playing_ = false;
    double speed_ = 1;
    Clock::time_point next_tick_;
    std::optional<uint32_t> sought_;
    std::optional<Notice> notice_;
    controls::Breakpoints breakpoints_;
    uint64_t serial_ = 1;
    uint64_t seeks_begun_ = 0;
    uint32_t edition_ = 0;
};

} // namespace ebertan::studio
