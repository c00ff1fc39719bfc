#include "live/playback.hpp"

#include "live/lookup.hpp"
#include "output/messages.hpp"
#include "utf8_path.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::studio {
namespace {

void check_breakpoint(const World& world, const Breakpoint& breakpoint) {
    const std::vector<ebt_behaviour_cost> behaviours = world.costs();
    const auto found = std::ranges::find_if(behaviours, [&](const ebt_behaviour_cost& behaviour) {
        return behaviour.name == breakpoint.behaviour;
    });
    if (found == behaviours.end()) {
        throw std::runtime_error(fmt::format(R"(the world has no behaviour "{}")", breakpoint.behaviour));
    }
    const auto states = state_names(world, static_cast<uint32_t>(found - behaviours.begin()));
    if (std::ranges::count(states, breakpoint.state) == 0) {
        throw std::runtime_error(
            fmt::format(R"({} has no state "{}")", breakpoint.behaviour, breakpoint.state));
    }
    if (breakpoint.npc != 0 && !look_up(world, breakpoint.npc)) {
        throw std::runtime_error(fmt::format("there is no NPC {}", breakpoint.npc));
    }
}

bool is_hit(const World& world, const Breakpoint& breakpoint, const ebt_event& event) {
    if (event.type != EBT_EVENT_STATE || (breakpoint.npc != 0 && breakpoint.npc != event.npc) ||
        breakpoint.state != event.name) {
        return false;
    }
    const std::optional<ebt_npc_info> info = look_up(world, event.npc);
    return info && info->behaviour != nullptr && breakpoint.behaviour == info->behaviour;
}

} // namespace

Playback::Playback(SessionSettings settings) : first_settings_(std::move(settings)) {
    begin(first_settings_);
}

void Playback::begin(SessionSettings settings) {
    timeline_ = std::make_unique<Timeline>(std::move(settings));
    sought_.reset();
    notice_.reset();
    ++edition_;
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
    begin(std::move(settings));
    playing_ = false;
    breakpoints_.clear();
    ++serial_;
}

Reloaded Playback::reload(const std::filesystem::path& file) {
    Reloaded reloaded = timeline_->reload(file);
    if (sought_ > timeline_->last_tick()) {
        sought_.reset();
    }
    ++edition_;
    ++serial_;
    return reloaded;
}

void Playback::take(controls::Play /*play*/) {
    refuse_at_end();
    playing_ = true;
    notice_.reset();
    next_tick_ = Clock::now();
}

void Playback::take(controls::Pause /*pause*/) {
    playing_ = false;
    sought_.reset();
}

void Playback::take(controls::Step /*step*/) {
    refuse_at_end();
    take(controls::Pause{});
    notice_.reset();
    advance();
}

void Playback::take(controls::Restart /*restart*/) {
    begin(timeline_->settings());
    playing_ = playing_ && !timeline_->has_ended();
}

void Playback::take(controls::Speed speed) {
    speed_ = speed.speed;
    next_tick_ = std::min(next_tick_, Clock::now());
}

void Playback::take(controls::Seek seek) {
    timeline_->approach(seek.tick);
    take(controls::Pause{});
    notice_.reset();
    ++seeks_begun_;
    if (timeline_->tick() < seek.tick) {
        sought_ = seek.tick;
    }
}

// One that is set already may stay, even if a reload has since taken its state away.
void Playback::take(const controls::Breakpoints& breakpoints) {
    for (const Breakpoint& breakpoint : breakpoints) {
        if (std::ranges::count(breakpoints_, breakpoint) == 0) {
            check_breakpoint(timeline_->world(), breakpoint);
        }
    }
    breakpoints_ = breakpoints;
}

void Playback::take(const Order& order) {
    timeline_->give(order);
    sought_.reset();
}

void Playback::refuse_at_end() const {
    if (timeline_->has_ended()) {
        throw std::runtime_error("the recording has ended");
    }
}

std::optional<Playback::Clock::time_point> Playback::due() const {
    if (sought_) {
        return Clock::now();
    }
    return playing_ ? std::optional(next_tick_) : std::nullopt;
}

void Playback::proceed() {
    constexpr std::chrono::milliseconds longest_lag(250); // after a stall, it catches up on no more
    if (sought_) {
        advance();
    } else if (playing_ && Clock::now() >= next_tick_) {
        const std::chrono::duration<double> step(1 / (speed_ * timeline_->world().info().tick_rate));
        next_tick_ = std::max(next_tick_, Clock::now() - longest_lag) +
                     std::chrono::duration_cast<Clock::duration>(step);
        advance();
    } else {
        return;
    }
    mark_change();
}

// The ticks that a seek passes through are not worth showing.
void Playback::mark_change() {
    serial_ += sought_ ? 0 : 1;
}

void Playback::advance() {
    try {
        timeline_->advance([this] { watch_events(); });
        if (timeline_->has_ended()) {
            halt({"The recording has ended."});
        } else if (sought_ == timeline_->tick()) {
            sought_.reset();
        }
    } catch (const std::exception& failure) {
        halt({cli::message_of(failure)});
    }
}

// Nothing stops a seek on its way.
void Playback::watch_events() {
    if (sought_) {
        return;
    }
    const World& world = timeline_->world();
    for (const ebt_event& event : world.events()) {
        if (event.type == EBT_EVENT_END) {
            halt({fmt::format("The story has ended in {}.", event.name), event.npc});
            return;
        }
        if (std::ranges::any_of(breakpoints_,
                                [&](const Breakpoint& one) { return is_hit(world, one, event); })) {
            halt({fmt::format("{} entered {}.", world.npc(event.npc).name, event.name), event.npc});
            return;
        }
    }
}

void Playback::halt(Notice notice) {
    take(controls::Pause{});
    notice_ = std::move(notice);
}

} // namespace ebertan::studio
