#pragma once

#include "live/present.hpp"
#include "live/tripwires.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <span>

namespace ebertan::studio {

// The corners of triangles, as the page gets them.
struct Level {
    std::string bytes;
    size_t fingerprint = 0;
};

// A world that a game runs. Only the game's thread touches it: after its ticks, and in `serve`.
class Game {
public:
    struct Listener {
        std::function<void()> changed;
        std::function<void(Notice)> tripped;
    };

    explicit Game(ebt_world* world);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    // On the game's thread, between ticks. While no page is open, it only looks at the clock.
    void serve();

    // Likewise.
    void show_level(std::span<const ebt_point> corners);

    // On any other thread. It has `serve` do the work, and throws what that throws, or if the game does not
    // come.
    void call(const std::function<void()>& work);

    // Likewise. Tells that a page is open.
    void note_visit() { visited_at_ = Clock::now(); }

    // On any thread. As it was when the game last served a page; empty if there is none.
    [[nodiscard]] std::filesystem::path scenario() const;

    // On any thread.
    [[nodiscard]] std::shared_ptr<const Level> level() const;

    // Whether a page that is open shows the past.
    [[nodiscard]] bool is_paused() const { return is_paused_ && is_visited(); }
    void note_paused(bool is_paused) { is_paused_ = is_paused; }

    // Refuses all calls from now on.
    void close();

    // For the work. Any thread may use the present's history and notes.
    [[nodiscard]] Present& present() { return present_; }
    [[nodiscard]] Tripwires& tripwires() { return tripwires_; }

    // Rises whenever it may have read files anew.
    [[nodiscard]] uint32_t edition() const { return edition_; }
    void note_new_edition() { ++edition_; }

    Listener listener; // set before the first visit; called on the game's thread

private:
    using Clock = std::chrono::steady_clock;

    struct Job {
        const std::function<void()>* work;
        std::exception_ptr failure = nullptr;
        bool is_done = false;
    };

    // A page asks for a frame about every second. One that is hidden may ask only once a minute.
    [[nodiscard]] bool is_visited() const {
        return visited_at_.load() > Clock::now() - std::chrono::seconds(5);
    }
    [[nodiscard]] bool may_be_open() const {
        return visited_at_.load() > Clock::now() - std::chrono::minutes(2);
    }
    [[nodiscard]] bool is_watched() const { return tripwires_.all().empty() ? is_visited() : may_be_open(); }
    void note_scenario();
    void follow();
    void do_jobs();
    void look_for_edits();

    Present present_;
    Tripwires tripwires_;
    std::atomic<Clock::time_point> visited_at_{Clock::time_point::min()};
    std::atomic<uint32_t> edition_ = 0;
    std::atomic<bool> is_paused_ = false;
    bool has_notes_ = false;
    bool is_loaded_ = false;
    uint32_t run_ = 0; // of the history
    Clock::time_point looked_at_;

    mutable std::mutex level_mutex_; // the other is held for as long as a job takes
    std::shared_ptr<const Level> level_;

    mutable std::mutex mutex_; // for all below
    std::condition_variable done_;
    std::vector<Job*> jobs_;
    std::filesystem::path scenario_;
    bool is_closed_ = false;
};

} // namespace ebertan::studio
