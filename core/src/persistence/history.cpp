#include "persistence/history.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace ebertan::core {

uint64_t History::bytes_of_tick(const std::string& block) {
    constexpr uint64_t of_the_record = 64;
    return of_the_record + block.size();
}

void History::clear(std::shared_ptr<const Setting> setting) {
    const std::lock_guard lock(mutex_);
    setting_ = std::move(setting);
    checkpoints_.clear();
    ticks_.clear();
    first_editions_.clear();
    bytes_of_saves_ = bytes_of_ticks_ = 0;
    ++run_;
}

History::Stage History::add(Checkpoint checkpoint) {
    const auto added = std::make_shared<const Checkpoint>(std::move(checkpoint));
    const std::lock_guard lock(mutex_);
    checkpoints_.reserve(checkpoints_.size() + 1);
    if (ticks_.empty()) {
        ticks_.push_back({++last_serial_, ""});
        bytes_of_ticks_ = bytes_of_tick("");
    }
    checkpoints_.push_back(added);
    bytes_of_saves_ += added->save.size();
    setting_ = added->setting;
    keep_to_budget();
    return last();
}

History::Stage History::add_tick(std::string block) {
    const std::lock_guard lock(mutex_);
    bytes_of_ticks_ += bytes_of_tick(ticks_.emplace_back(Tick{++last_serial_, std::move(block)}).block);
    keep_to_budget();
    return last();
}

void History::add_first_edition(RecordedFile file) {
    const std::lock_guard lock(mutex_);
    if (!ticks_.empty()) {
        first_editions_.emplace_back(last().tick, std::move(file));
    }
}

void History::keep_to_budget() {
    while (checkpoints_.size() > 1 && bytes_of_saves_ + bytes_of_ticks_ > most_bytes_) {
        if (checkpoints_.size() > 2 && bytes_of_saves_ > bytes_of_ticks_) {
            drop_checkpoint(least_missed());
            continue;
        }
        for (uint32_t tick = first_tick(); tick < checkpoints_[1]->tick; ++tick) {
            bytes_of_ticks_ -= bytes_of_tick(ticks_.front().block);
            ticks_.pop_front();
        }
        drop_checkpoint(0);
        std::erase_if(first_editions_, [&](const auto& edition) { return edition.first < first_tick(); });
    }
}

void History::drop_checkpoint(size_t index) {
    bytes_of_saves_ -= checkpoints_[index]->save.size();
    checkpoints_.erase(checkpoints_.begin() + static_cast<ptrdiff_t>(index));
}

// The one that leaves the smallest gap for its age, of all but the first and the last.
size_t History::least_missed() const {
    const auto loss = [&](size_t index) {
        const double gap = checkpoints_[index + 1]->tick - checkpoints_[index - 1]->tick;
        return gap / std::sqrt(checkpoints_.back()->tick - checkpoints_[index]->tick);
    };
    size_t chosen = 1;
    for (size_t index = 2; index + 1 < checkpoints_.size(); ++index) {
        chosen = loss(index) < loss(chosen) ? index : chosen;
    }
    return chosen;
}

bool History::go_back_to(Stage stage) {
    const std::lock_guard lock(mutex_);
    if (!holds(stage)) {
        return false;
    }
    for (; last().tick > stage.tick; ticks_.pop_back()) {
        bytes_of_ticks_ -= bytes_of_tick(ticks_.back().block);
    }
    while (checkpoints_.back()->tick > stage.tick) {
        drop_checkpoint(checkpoints_.size() - 1);
    }
    return true;
}

History::Stage History::last() const {
    return {first_tick() + static_cast<uint32_t>(ticks_.size() - 1), ticks_.back().serial};
}

bool History::holds(Stage stage) const {
    return !ticks_.empty() && stage.tick >= first_tick() && stage.tick <= last().tick &&
           ticks_[stage.tick - first_tick()].serial == stage.serial;
}

size_t History::checkpoint_for(uint32_t tick) const {
    const auto later = std::ranges::upper_bound(checkpoints_, tick, {}, &Checkpoint::tick);
    return static_cast<size_t>(std::max<ptrdiff_t>(later - checkpoints_.begin(), 1) - 1);
}

bool History::is_empty() const {
    const std::lock_guard lock(mutex_);
    return ticks_.empty();
}

std::shared_ptr<const History::Setting> History::setting() const {
    const std::lock_guard lock(mutex_);
    return setting_;
}

ebt_history_info History::describe(uint32_t tick) const {
    const std::lock_guard lock(mutex_);
    if (ticks_.empty()) {
        return {.is_empty = 1, .run = run_};
    }
    return {.run = run_,
            .first_tick = first_tick(),
            .last_tick = last().tick,
            .save_tick = checkpoints_[checkpoint_for(tick)]->tick,
            .bytes = bytes_of_saves_ + bytes_of_ticks_};
}

History::Start History::start_for(uint32_t tick) const {
    const std::lock_guard lock(mutex_);
    if (ticks_.empty()) {
        throw Unreadable("it is empty, as its world could not be saved or has nothing loaded");
    }
    if (tick < first_tick() || tick > last().tick) {
        throw Unreadable(
            fmt::format("it has no tick {}; its ticks are {} to {}", tick, first_tick(), last().tick));
    }
    const auto& checkpoint = checkpoints_[checkpoint_for(tick)];
    Start start{checkpoint, {checkpoint->tick, ticks_[checkpoint->tick - first_tick()].serial}, {}};
    for (const auto& [changed_after, file] : first_editions_) {
        if (changed_after >= checkpoint->tick) {
            start.first_editions.push_back(file);
        }
    }
    return start;
}

std::optional<uint32_t> History::end_after(Stage stage) const {
    const std::lock_guard lock(mutex_);
    return holds(stage) ? std::optional(last().tick) : std::nullopt;
}

History::Stage History::stage_at(uint32_t tick, Stage reached) const {
    const std::lock_guard lock(mutex_);
    if (!holds(reached) || tick < first_tick() || tick > reached.tick) {
        throw Unreadable("the history no longer holds that tick");
    }
    return {tick, ticks_[tick - first_tick()].serial};
}

std::string History::block_of(uint32_t tick, Stage& reached) const {
    const std::lock_guard lock(mutex_);
    if (!holds(reached) || tick <= first_tick() || tick > last().tick) {
        throw Unreadable("the history no longer holds that tick");
    }
    const Tick& found = ticks_[tick - first_tick()];
    reached = tick > reached.tick ? Stage{tick, found.serial} : reached;
    return found.block;
}

} // namespace ebertan::core
