#include "live/game.hpp"

#include "live/bytes.hpp"
#include "live/session.hpp"
#include "utf8_path.hpp"

#include <algorithm>

namespace ebertan::studio {

using namespace std::chrono_literals;

Game::Game(ebt_world* world)
    : present_(World::borrowing(world), {.size = sizeof(ebt_history_options),
                                         .ticked = [](void* game) { static_cast<Game*>(game)->follow(); },
                                         .ticked_data = this}) {
    note_scenario();
}

Game::~Game() {
    if (has_notes_) {
        ebt_world_keep_notes(present_.world().get(), 0);
    }
}

std::filesystem::path Game::scenario() const {
    const std::lock_guard lock(mutex_);
    return scenario_;
}

void Game::show_level(std::span<const ebt_point> corners) {
    const auto level = std::make_shared<Level>();
    append_values(level->bytes, corners.data(), corners.size());
    level->fingerprint = std::hash<std::string>()(level->bytes);
    {
        const std::lock_guard lock(level_mutex_);
        level_ = level;
    }
    listener.changed();
}

std::shared_ptr<const Level> Game::level() const {
    const std::lock_guard lock(level_mutex_);
    return level_;
}

void Game::note_scenario() {
    auto info = defaults<ebt_world_info>();
    is_loaded_ = ebt_world_describe(present_.world().get(), &info) == EBT_OK;
    const bool has_one = is_loaded_ && *info.scenario != '\0';
    const std::lock_guard lock(mutex_);
    scenario_ = has_one ? absolute(cli::utf8_path(info.scenario)) : "";
}

void Game::follow() {
    if (!is_watched()) {
        return;
    }
    try {
        present_.follow();
        if (std::optional<Notice> notice = tripwires_.follow(present_.world())) {
            listener.tripped(*std::move(notice));
        }
    } catch (const std::exception& error) { // it is no failure of the game's tick
        listener.tripped({error.what(), 0, present_.history().info().last_tick});
    }
    listener.changed();
}

void Game::serve() {
    if (const bool wants_notes = is_watched(); wants_notes != has_notes_) {
        present_.world().keep_notes(wants_notes);
        has_notes_ = wants_notes;
    }
    try {
        present_.world().spare_history(!may_be_open());
        if (is_visited()) {
            look_for_edits();
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The world has failed, and each job tells the page so.
    }
    if (is_visited()) {
        do_jobs();
    }
}

void Game::look_for_edits() {
    const ebt_history_info kept = present_.history().info();
    bool is_news = std::exchange(run_, kept.run) != kept.run;
    if (is_news) {
        note_scenario();
    } else if (is_loaded_ && Clock::now() - looked_at_ >= FileWatch::interval) {
        looked_at_ = Clock::now();
        is_news = present_.apply_edits(FileWatch::settle_seconds);
    }
    if (is_news) {
        note_new_edition();
        listener.changed();
    }
}

// A caller cannot give up on a job while the lock is held.
void Game::do_jobs() {
    const std::lock_guard lock(mutex_);
    for (Job* job : std::exchange(jobs_, {})) {
        try {
            (*job->work)();
        } catch (...) {
            job->failure = std::current_exception();
        }
        job->is_done = true;
        done_.notify_all();
    }
}

void Game::call(const std::function<void()>& work) {
    constexpr std::chrono::seconds patience = 4s;
    Job job{&work};
    std::unique_lock lock(mutex_);
    note_visit();
    jobs_.push_back(&job);
    done_.wait_for(lock, patience, [&] { return job.is_done || is_closed_; });
    if (!job.is_done) {
        std::erase(jobs_, &job);
        throw std::runtime_error(
            "the game does not answer: it is busy or stopped, and does not call ebt_studio_serve");
    }
    if (job.failure) {
        std::rethrow_exception(job.failure);
    }
}

void Game::close() {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    done_.notify_all();
}

} // namespace ebertan::studio
