#pragma once

#include "live/game.hpp"
#include "live/timeline.hpp"

namespace ebertan::studio {

// All that a frame or a scene tells beside its view.
struct Showing {
    uint64_t serial;
    uint32_t edition; // rises whenever files have been read anew
    Source source;
    std::string path;
    bool has_game;
    bool is_live; // the game as it is now, and not its past
    bool is_cut_short;
    uint32_t first_tick;
    uint32_t last_tick;
    bool is_playing;
    double speed;
    std::optional<Notice> notice;
    controls::Breakpoints breakpoints;
    std::string reload_refusal;
    std::mutex* notes_mutex;            // for the view's chronicle
    std::shared_ptr<const Level> level; // null unless a game has given one
};

// Decides when a timeline advances: by the clock, by steps, or on its way to a tick; and when it stops.
class Playback {
public:
    using Clock = std::chrono::steady_clock;

    // A scenario that does not load is tried again, until it does.
    explicit Playback(SessionSettings settings);
    Playback(SessionSettings settings, Game& game);

    // These throw if they are refused.
    void control(const Control& control);
    void open(const std::string& path);
    Reloaded reload(const std::filesystem::path& file);

    // For a breakpoint that the game has come to.
    void note_trip(const Notice& notice);
    void note_the_game_has_changed();

    // When `proceed` next has work; nothing while there will be none.
    [[nodiscard]] std::optional<Clock::time_point> due() const;

    // Runs one tick, if one is due. A failure pauses it, with a notice.
    void proceed();

    // Rises with each change that is worth showing.
    [[nodiscard]] uint64_t serial() const { return serial_; }

    [[nodiscard]] uint64_t seeks_begun() const { return seeks_begun_; }
    [[nodiscard]] uint64_t seeks_ended() const { return seeks_begun_ - (sought_ ? 1 : 0); }

    // Why there is no world; or else empty. The two below throw it.
    [[nodiscard]] const std::string& failure() const { return failure_; }
    [[nodiscard]] Timeline& timeline() const;
    [[nodiscard]] Showing showing() const;

    [[nodiscard]] const SessionSettings& settings() const { return first_settings_; }
    [[nodiscard]] bool is_live() const { return is_live_; }

private:
    void take(controls::Play play);
    void take(controls::Pause pause);
    void take(controls::Step step);
    void take(controls::Restart restart);
    void take(controls::Branch branch);
    void take(controls::Live live);
    void take(controls::Speed speed);
    void take(controls::Seek seek);
    void take(const controls::Breakpoints& breakpoints);
    void take(const Order& order);

    void begin(std::unique_ptr<Timeline> timeline);
    void try_to_load();
    void stop_at(uint32_t tick, std::optional<Notice> notice);
    void look_for_edits();
    [[nodiscard]] bool watches_files() const;
    [[nodiscard]] bool has_ended() const;
    void mark_change();
    void pursue();
    void advance();
    void stand();
    void halt(Notice notice);

    SessionSettings first_settings_;
    Game* game_ = nullptr;
    std::unique_ptr<Timeline> timeline_;
    std::string failure_;
    bool is_live_ = false;
    bool playing_ = false;
    double speed_ = 1;
    Clock::time_point next_tick_;
    Clock::time_point next_look_; // at the files, or at how far a game has got
    std::optional<uint32_t> sought_;
    std::optional<uint32_t> awaited_; // the tick that a step has let a game run to
    std::optional<Notice> notice_;
    Tripwires tripwires_;
    uint64_t serial_ = 1;
    uint64_t seeks_begun_ = 0;
    uint32_t edition_ = 0;
};

} // namespace ebertan::studio
