#include "walking/stride.hpp"

#include "foundation/archive.hpp"

#include <algorithm>

namespace ebertan::core {

void Stride::rest_at(Point offset) {
    *this = {.start = offset, .anchor = level(offset), .leg_end = leg_end};
}

void Stride::go_steadily(const Moving& now, float duration) {
    *this = {now.offset, {}, now.velocity, level(now.offset) * (-1 / duration), duration};
}

void Stride::go_smoothly(const Moving& now, Point next_anchor, Point advance, const Pace& pace) {
    constexpr float longest_lag = 0.5F;
    const float full = length(advance) / pace.ticks;
    const bool lands = brake == 0 && length(now.velocity) > full; // from a link, whose speed it leaves behind
    const Point velocity = lands ? Point{} : now.velocity;
    const float before = length(velocity);
    *this = {now.offset, next_anchor, velocity, advance * (1 / pace.ticks), pace.ticks, 0, 0, leg_end};
    if (!pace.is_sluggish || full == 0) {
        ramp = std::min(std::max(before, full) / pace.acceleration, ticks);
        brake = std::min(full / pace.acceleration, ticks);
        return;
    }
    const float way = std::max(length(level(anchor - start)) - longest_lag, longest_lag / 2);
    const float speed = std::min({full, std::sqrt(before * before + 2 * pace.acceleration * way),
                                  std::sqrt(2 * pace.acceleration * (pace.cells_left + longest_lag))});
    const float rising = (speed - before) / pace.acceleration;
    ticks = rising >= 0 ? (way + rising * (speed - before) / 2) / speed : 2 * way / (before + speed);
    ticks = std::clamp(ticks, pace.ticks, 1e9F);
    ramp = std::min(rising > 0 ? rising : ticks, ticks);
    brake = std::min(2 * longest_lag / speed, speed / pace.acceleration);
    last_velocity = last_velocity * (speed / full);
}

void Stride::go_on_from(const Moving& now, float ticks_left) {
    start = now.offset;
    first_velocity = now.velocity;
    ramp = std::max(ramp - (ticks - ticks_left), 0.0F);
    ticks = ticks_left;
}

Stride::Moving Stride::unaided(float time) const {
    const float rising = std::min(time, ramp);
    const float share = time < ramp ? time / ramp : 1;
    const Point gain = last_velocity - first_velocity;
    return {level(start) + first_velocity * time + gain * (rising * share / 2 + (time - rising)),
            first_velocity + gain * share};
}

Stride::Moving Stride::at(double overtime) const {
    if (ticks == 0) {
        return {start, {}};
    }
    Moving moving{anchor, {}};
    const auto time = static_cast<float>(ticks + overtime);
    if (time < 0) { // a step is taken in the tick in which the one before ends, which may be a little later
        return {start + first_velocity * time, first_velocity};
    }
    if (overtime <= 0) {
        // Whatever it would miss its mark by is made up gently.
        const Point miss = anchor - last_velocity * (brake / 2) - unaided(ticks).offset;
        const float share = time / ticks;
        moving = unaided(time);
        moving.offset = moving.offset + miss * (share * share * (3 - 2 * share));
        moving.velocity = moving.velocity + miss * (6 * share * (1 - share) / ticks);
    } else if (overtime < brake) {
        const float left = brake - static_cast<float>(overtime);
        moving = {anchor - last_velocity * (left * left / brake / 2), last_velocity * (left / brake)};
    } else {
        return moving;
    }
    if (const float whole = start.y == 0 ? 0 : length(level(start - anchor)); whole > 0) {
        moving.offset.y = start.y * std::min(length(moving.offset - anchor) / whole, 1.0F);
    }
    return moving;
}

// Of one that is over, only where it has come to rest.
void Stride::transfer(Archive& archive, double overtime) {
    Stride saved = *this;
    if (archive.pass(ticks > 0 && overtime <= brake)) {
        archive(saved.start, saved.anchor, saved.first_velocity, saved.last_velocity, saved.ticks, saved.ramp,
                saved.brake);
    } else {
        const Point rest = at(overtime).offset;
        saved.rest_at(archive.pass(rest == Point{} ? std::nullopt : std::optional(rest)).value_or(Point{}));
    }
    archive(saved.leg_end);
    const auto is_modest = [](Point point) { return is_sound(point) && length(point) < 1e8F; };
    const auto is_time = [](float time) { return time >= 0 && time <= 1e9F; };
    archive.require(is_modest(saved.start) && is_modest(saved.first_velocity) &&
                    is_modest(saved.last_velocity) && length(saved.anchor) <= 1 && is_time(saved.ticks) &&
                    is_time(saved.ramp) && is_time(saved.brake));
    if (archive.reading()) {
        *this = saved;
    }
}

} // namespace ebertan::core
