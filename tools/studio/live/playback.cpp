#include "live/playback.hpp"

#include "file_kind.hpp"
#include "output/messages.hpp"
#include "utf8_path.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::studio {

Playback::Playback(SessionSettings settings) : first_settings_(std::move(settings)) {
    try_to_load();
    const std::filesystem::path file = cli::utf8_path(first_settings_.path);
    if (!timeline_ && (!is_regular_file(file) || cli::file_kind(file) == cli::FileKind::Recording)) {
        throw std::runtime_error(failure_);
    }
}

Playback::Playback(SessionSettings settings, Game& game) : first_settings_(std::move(settings)), game_(&game) {
    take(controls::Live{});
}

void Playback::try_to_load() {
    const Clock::time_point start = Clock::now();
    try {
        begin(std::make_unique<Timeline>(first_settings_));
    } catch (const Error& error) {
        failure_ = cli::message_of(error);
        next_look_ = Clock::now() + FileWatch::interval + (Clock::now() - start) * 10;
    }
    ++serial_;
}

void Playback::begin(std::unique_ptr<Timeline> timeline) {
    timeline_ = std::move(timeline);
    failure_.clear();
    is_live_ = timeline_->source() == Source::Game;
    sought_.reset();
    notice_.reset();
    ++edition_;
    if (!is_live_) {
        tripwires_.settle(timeline_->world());
    }
}

Timeline& Playback::timeline() const {
    if (!timeline_) {
        throw std::runtime_error(failure_);
    }
    return *timeline_;
}

Showing Playback::showing() const {
    Timeline& shown = timeline();
    return {.serial = serial_,
            .edition = edition_ + (game_ != nullptr ? game_->edition() : 0),
            .source = shown.source(),
            .path = shown.settings().path,
            .has_game = game_ != nullptr,
            .is_live = is_live_,
            .is_cut_short = shown.is_cut_short(),
            .first_tick = shown.first_tick(),
            .last_tick = shown.last_tick(),
            .is_playing = playing_ || is_live_,
            .speed = is_live_ ? 1 : speed_,
            .notice = sought_ ? std::nullopt : notice_,
            .breakpoints = tripwires_.all(),
            .reload_refusal = shown.source() == Source::Scenario ? shown.present().refusal() : "",
            .notes_mutex = &shown.present().notes().mutex,
            .level = shown.source() == Source::Game ? game_->level() : nullptr};
}

void Playback::control(const Control& control) {
    std::visit([this](const auto& given) { take(given); }, control);
    mark_change();
}

void Playback::open(const std::string& path) {
    SessionSettings settings = first_settings_;
    if (std::error_code ignored;
        path != settings.path &&
        !std::filesystem::equivalent(cli::utf8_path(path), cli::utf8_path(settings.path), ignored)) {
        settings.path = path;
        settings.npc_count = 0;
        settings.seed.reset();
    }
    if (game_ != nullptr && cli::file_kind(cli::utf8_path(path)) != cli::FileKind::Recording) {
        throw std::runtime_error("only the game can run a scenario here; `ebertan studio` runs one without it");
    }
    auto opened = std::make_unique<Timeline>(std::move(settings));
    tripwires_.set({});
    begin(std::move(opened));
    playing_ = false;
    mark_change();
}

Reloaded Playback::reload(const std::filesystem::path& file) {
    if (!timeline_) {
        try_to_load();
    }
    if (!timeline_) {
        return {"refused", failure_};
    }
    if (timeline_->source() != Source::Scenario) {
        return {"unused", "A recording plays as it was recorded."};
    }
    Reloaded reloaded = timeline_->present().reload(file);
    if (reloaded.outcome == "done" && timeline_->tick() < timeline_->last_tick()) {
        reloaded.message += " Earlier ticks do not change.";
    }
    ++edition_;
    ++serial_;
    return reloaded;
}

void Playback::take(controls::Play /*play*/) {
    if (has_ended()) {
        throw std::runtime_error("the recording has ended");
    }
    playing_ = !is_live_;
    notice_.reset();
    next_tick_ = Clock::now();
}

// A game runs on, and the page stays with the tick that it has reached.
void Playback::take(controls::Pause /*pause*/) {
    stand();
    if (is_live_) {
        take(controls::Seek{timeline().last_tick()});
    }
}

void Playback::take(controls::Step /*step*/) {
    if (is_live_) {
        take(controls::Pause{});
        return;
    }
    take(controls::Play{});
    stand();
    const uint32_t next = timeline_->tick() + 1;
    advance();
    awaited_ = is_live_ ? std::optional(next) : std::nullopt;
}

void Playback::take(controls::Restart /*restart*/) {
    if (timeline().source() == Source::Game) {
        throw std::runtime_error("only the game can start its world again");
    }
    begin(std::make_unique<Timeline>(timeline().settings()));
    playing_ = playing_ && !has_ended();
}

void Playback::take(controls::Branch /*branch*/) {
    timeline().branch();
    sought_.reset();
    ++edition_;
}

void Playback::take(controls::Live /*live*/) {
    if (game_ == nullptr) {
        throw std::runtime_error("no game is attached");
    }
    if (!timeline_ || timeline_->source() != Source::Game) {
        tripwires_.set({});
        begin(std::make_unique<Timeline>(first_settings_, game_->present()));
    }
    stand();
    notice_.reset();
    is_live_ = true;
}

void Playback::take(controls::Speed speed) {
    speed_ = speed.speed;
    next_tick_ = std::min(next_tick_, Clock::now());
}

void Playback::take(controls::Seek seek) {
    Timeline& run = timeline();
    const uint32_t first = run.first_tick();
    const uint32_t last = run.last_tick();
    // A game's history moves on while the page asks.
    if (run.source() != Source::Game && (seek.tick < first || seek.tick > last)) {
        throw std::runtime_error(
            fmt::format("there is no tick {}; there are {} to {}", seek.tick, first, last));
    }
    const uint32_t tick = std::clamp(seek.tick, first, std::max(first, last));
    run.pursue(tick);
    is_live_ = false;
    stand();
    notice_.reset();
    ++seeks_begun_;
    sought_ = tick;
}

void Playback::take(const controls::Breakpoints& breakpoints) {
    if (timeline().source() != Source::Game) { // or the game has checked them
        tripwires_.check(timeline().world(), breakpoints);
    }
    tripwires_.set(breakpoints);
    if (!is_live_) {
        tripwires_.settle(timeline().world());
    }
}

void Playback::take(const Order& order) {
    timeline().give(order);
    sought_.reset();
}

void Playback::note_trip(const Notice& notice) {
    if (is_live_) {
        stop_at(notice.tick, notice);
        mark_change();
    }
}

void Playback::stop_at(uint32_t tick, std::optional<Notice> notice) {
    try {
        take(controls::Seek{tick});
        notice_ = std::move(notice);
    } catch (const Error& error) {
        take(controls::Live{});
        notice_ = {(notice ? notice->text + " " : "") +
                   "The studio cannot go back there: " + cli::message_of(error)};
    }
}

void Playback::note_the_game_has_changed() {
    if (timeline_->source() != Source::Game || sought_) {
        return;
    }
    if (is_live_) {
        if (awaited_ && *awaited_ <= timeline_->last_tick()) {
            stop_at(*awaited_, std::nullopt);
        }
    } else if (timeline_->past()->is_unloaded()) {
        take(controls::Live{});
    } else if (timeline_->past()->is_undone()) {
        stop_at(timeline_->tick(), notice_);
    } else if (Clock::now() < next_look_) { // all that changes is how far the game has got
        return;
    }
    next_look_ = Clock::now() + std::chrono::seconds(1);
    mark_change();
}

bool Playback::has_ended() const {
    return timeline().source() == Source::Recording && timeline().tick() >= timeline().last_tick();
}

bool Playback::watches_files() const {
    return first_settings_.watches_files && (!timeline_ || timeline_->source() == Source::Scenario);
}

std::optional<Playback::Clock::time_point> Playback::due() const {
    if (sought_ || (timeline_ && timeline_->wants_to_scout())) {
        return Clock::now();
    }
    if (playing_) {
        return watches_files() ? std::min(next_tick_, next_look_) : next_tick_;
    }
    return watches_files() ? std::optional(next_look_) : std::nullopt;
}

void Playback::proceed() {
    constexpr std::chrono::milliseconds longest_lag(250); // after a stall, it catches up on no more
    if (watches_files() && Clock::now() >= next_look_) {
        look_for_edits();
    } else if (sought_) {
        pursue();
        mark_change();
    } else if (playing_ && Clock::now() >= next_tick_) {
        const std::chrono::duration<double> step(1 / (speed_ * timeline_->world().info().tick_rate));
        next_tick_ = std::max(next_tick_, Clock::now() - longest_lag) +
                     std::chrono::duration_cast<Clock::duration>(step);
        advance();
        mark_change();
    } else if (timeline_ && timeline_->wants_to_scout()) {
        timeline_->scout();
        const bool is_whole_second = timeline_->present().tick() % timeline_->world().info().tick_rate == 0;
        serial_ += is_whole_second || !timeline_->wants_to_scout() ? 1 : 0;
    }
}

void Playback::look_for_edits() {
    next_look_ = Clock::now() + FileWatch::interval;
    try {
        if (!timeline_) {
            try_to_load();
        } else if (timeline_->present().apply_edits(FileWatch::settle_seconds)) {
            ++edition_;
            mark_change();
        }
    } catch (const std::exception& failure) {
        halt({cli::message_of(failure)});
        mark_change();
    }
}

// The ticks that a seek passes through are not worth showing.
void Playback::mark_change() {
    if (game_ != nullptr) {
        game_->note_paused(!is_live_ && timeline_->source() == Source::Game);
    }
    serial_ += sought_ ? 0 : 1;
}

// Nothing stops a seek on its way. A recording may turn out to end before it.
void Playback::pursue() {
    try {
        const uint32_t tick = std::min(sought_.value_or(0), timeline_->last_tick());
        if (!timeline_->is_at(tick)) {
            timeline_->pursue(tick);
            return;
        }
        sought_.reset();
        tripwires_.settle(timeline_->world());
        if (has_ended()) {
            halt({timeline_->ending()});
        }
    } catch (const std::exception& failure) {
        halt({cli::message_of(failure)});
    }
}

void Playback::advance() {
    try {
        const auto is_beyond = [&](uint32_t tick) {
            return timeline_->source() != Source::Scenario && tick > timeline_->last_tick();
        };
        const uint32_t next = std::max(timeline_->tick() + 1, timeline_->first_tick());
        while (!is_beyond(next) && !timeline_->is_at(next)) {
            timeline_->pursue(next);
        }
        if (is_beyond(next) && timeline_->source() == Source::Game) {
            take(controls::Live{});
        } else if (has_ended()) {
            halt({timeline_->ending()});
        } else if (std::optional<Notice> notice = tripwires_.follow(timeline_->world())) {
            halt(*std::move(notice));
        }
    } catch (const std::exception& failure) {
        halt({cli::message_of(failure)});
    }
}

void Playback::stand() {
    playing_ = false;
    sought_.reset();
    awaited_.reset();
}

void Playback::halt(Notice notice) {
    stand();
    notice_ = std::move(notice);
}

} // namespace ebertan::studio
