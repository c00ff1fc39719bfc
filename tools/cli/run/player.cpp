#include "run/player.hpp"

#include "interruption.hpp"
#include "output/progress.hpp"
#include "run/commentary.hpp"
#include "run/event_file.hpp"
#include "run/trail_picture.hpp"
#include "utf8_path.hpp"

#include <algorithm>
#include <thread>

namespace ebertan::cli {

Player::Player(Host& host, World& world, const PlaySettings& settings)
    : host_(&host), world_(&world), settings_(&settings), first_tick_(world.info().tick),
      census_(world, settings.is_replay || host.is_reloadable()), timing_(world) {
    spare_inputs();
    if (settings.save) {
        check_replaceable(utf8_path(*settings.save));
    }
    if (settings.picture && !is_stream(utf8_path(*settings.picture))) {
        check_replaceable(utf8_path(*settings.picture));
    }
    if (settings.picture) {
        trails_.emplace(world, census_);
    }
    if (settings.trace) {
        trace_.emplace(utf8_path(*settings.trace), world, host.span_log());
    }
    if (settings.events) {
        events_.emplace(utf8_path(*settings.events),
                        is_live() ? WholeFile::Appears::AtOnce : WholeFile::Appears::Whole);
    }
    if (settings.realtime) {
        host.show_every_fault();
    }
    if (settings.record) {
        world.record(settings.record->c_str());
    }
}

uint32_t Player::most_ticks() const {
    const uint32_t limit = std::max(world_->info().tick_limit, first_tick_);
    return static_cast<uint32_t>(
        std::min<uint64_t>(settings_->ticks.value_or(limit - first_tick_), UINT32_MAX - first_tick_));
}

void Player::play(const std::function<void()>& follow) {
    const auto last_tick =
        settings_->ticks ? std::optional<uint64_t>(first_tick_ + most_ticks()) : std::nullopt;
    Progress progress(most_ticks());
    while (!is_over(*world_, last_tick) && !is_interrupted()) {
        if (settings_->realtime) {
            wait_for_tick();
        }
        if (host_->is_reloadable()) {
            look_for_changes();
        }
        try {
            tick();
        } catch (const Error&) {
            if (events_ && settings_->is_replay) { // what led up to a difference is worth keeping
                spare_inputs();
                events_->finish();
            }
            throw;
        }
        follow_tick();
        follow();
        progress.step();
    }
    write_files();
}

// After a stall, such as a reload, it catches up on no more than a game would.
void Player::wait_for_tick() {
    constexpr std::chrono::milliseconds longest_lag(250);
    const Clock::duration step = Clock::duration(std::chrono::seconds(1)) / world_->info().tick_rate;
    next_tick_ = std::max(next_tick_ + step, Clock::now() - longest_lag);
    std::this_thread::sleep_until(next_tick_);
}

void Player::look_for_changes() {
    constexpr std::chrono::milliseconds between_looks(125);
    constexpr float settle_seconds = 0.1F;
    if (Clock::now() < next_look_) {
        return;
    }
    host_->forget_warnings();
    timing_.reload(settle_seconds);
    next_look_ = Clock::now() + between_looks;
}

void Player::tick() {
    if (world_->info().tick - first_tick_ < settings_->warm_up.value_or(0)) {
        world_->tick();
        timing_ = Timing(*world_);
    } else if (trace_) {
        trace_->trace([this] { timing_.tick(); });
    } else {
        timing_.tick();
    }
}

void Player::follow_tick() {
    census_.follow();
    if (settings_->realtime) {
        print_commentary(census_, settings_->json);
        for (const ebt_event& event : world_->events()) {
            has_told_live_ = has_told_live_ || is_told_live(event);
        }
    }
    if (settings_->is_replay) {
        timing_.book();
    }
    if (events_) {
        write_events(census_, *events_);
        if (is_live()) {
            events_->flush();
        }
    }
    if (trails_) {
        trails_->follow();
    }
}

// Play reads files too: those of a reload, and of an NPC that a recording adds.
void Player::spare_inputs() const {
    settings_->outputs.spare(world_->files_read(), settings_->loaded_save);
}

void Player::write_files() {
    spare_inputs();
    if (settings_->save) {
        world_->save_file(*settings_->save);
    }
    if (events_) {
        events_->finish();
    }
    if (trace_) {
        trace_->finish();
    }
    if (trails_ && settings_->picture) {
        trails_->finish();
        draw_trails(census_, *trails_).save_png(utf8_path(*settings_->picture));
    }
}

} // namespace ebertan::cli
