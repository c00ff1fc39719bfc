#include "live/timeline.hpp"

#include "file_kind.hpp"
#include "output/messages.hpp"
#include "utf8_path.hpp"

namespace ebertan::studio {

Timeline::Timeline(SessionSettings settings)
    : settings_(std::move(settings)),
      source_(cli::file_kind(cli::utf8_path(settings_.path)) == cli::FileKind::Recording ? Source::Recording
                                                                                         : Source::Scenario) {
    begin();
    if (source_ == Source::Recording) {
        const ebt_world_info info = present_->world().info();
        first_recorded_ = info.tick;
        last_recorded_ = info.tick_limit;
        is_cut_short_ = info.is_cut_short != 0;
        ending_ = is_cut_short_ ? "The recording ends here, as it was cut short." : "The recording has ended.";
        pursue(first_recorded_);
    }
}

Timeline::Timeline(SessionSettings settings, Present& games)
    : settings_(std::move(settings)), source_(Source::Game), present_(&games) {}

void Timeline::begin() {
    World world = settings_.make_world();
    world.keep_notes(true);
    if (source_ == Source::Recording) {
        world.load({.size = sizeof(ebt_load_options), .recording_file = settings_.path.c_str()});
    } else {
        world.load(settings_.path, {.size = sizeof(ebt_load_options),
                                    .has_seed = settings_.seed ? 1U : 0U,
                                    .seed = settings_.seed.value_or(0),
                                    .npc_count = settings_.npc_count});
    }
    auto begun = std::make_unique<Present>(
        std::move(world),
        ebt_history_options{.size = sizeof(ebt_history_options),
                            .seconds_between_saves = source_ == Source::Recording ? 10.0F : 2.0F,
                            .most_bytes = settings_.history_bytes});
    is_in_past_ = false;
    past_.reset();
    own_ = std::move(begun);
    present_ = own_.get();
}

uint32_t Timeline::first_tick() const {
    if (source_ == Source::Recording) {
        return first_recorded_;
    }
    const ebt_history_info kept = present_->history().info();
    return kept.is_empty == 0 || source_ == Source::Game ? kept.first_tick : present_->tick();
}

uint32_t Timeline::last_tick() const {
    if (source_ == Source::Recording) {
        return last_recorded_;
    }
    return source_ == Source::Game ? present_->history().info().last_tick : present_->tick();
}

bool Timeline::is_at(uint32_t tick) const {
    if (source_ == Source::Scenario && tick == present_->tick()) {
        return !is_in_past_;
    }
    return is_in_past_ && past_->is_at(tick);
}

void Timeline::pursue(uint32_t tick) {
    if (source_ == Source::Recording && tick < present_->history().info().first_tick) {
        begin();
    }
    if (source_ == Source::Recording && tick > present_->tick()) {
        scout();
    } else if (source_ == Source::Scenario && tick >= present_->tick()) {
        is_in_past_ = false;
        if (tick > present_->tick()) {
            present_->steer();
            present_->world().tick();
            present_->follow();
        }
    } else {
        if (!past_) {
            past_ = std::make_unique<Past>(settings_.make_world(), *present_);
        }
        past_->pursue(tick);
        is_in_past_ = true;
    }
}

bool Timeline::wants_to_scout() const {
    return source_ == Source::Recording && present_->tick() < last_recorded_ &&
           present_->history().info().bytes < settings_.history_bytes / 2;
}

void Timeline::scout() {
    const uint32_t sound = present_->tick();
    try {
        present_->world().tick();
        present_->follow();
    } catch (const Error& difference) {
        last_recorded_ = sound;
        ending_ = cli::message_of(difference);
    }
}

void Timeline::refuse_unless_scenario() const {
    if (source_ == Source::Recording) {
        throw std::runtime_error("a recording plays as it was recorded, so you cannot give orders");
    }
    if (source_ == Source::Game) {
        throw std::runtime_error("the game runs this world, and its past cannot be changed");
    }
}

void Timeline::branch() {
    refuse_unless_scenario();
    if (is_in_past_) {
        is_in_past_ = false;
        std::exchange(past_, nullptr)->become_the_present();
        present_->apply_edits(0);
    }
}

void Timeline::give(const Order& order) {
    refuse_unless_scenario();
    if (is_in_past_) {
        throw std::runtime_error(
            "you cannot give orders in the past; play on from here first, which discards the later ticks");
    }
    present_->give(order);
}

} // namespace ebertan::studio
