#include "squads/trail.hpp"

namespace ebertan::core {
namespace {

constexpr size_t most_trail_steps = 512;

Point level_unit(Point offset, Point otherwise) {
    const float across = length(level(offset));
    return across > 1e-6F ? level(offset) * (1 / across) : otherwise;
}

} // namespace

void Trail::begin(Point position, Point ahead, float cell) {
    head_ = position;
    steps_.assign(1, {position});
    first_ahead_ = level_unit(ahead, {0, 0, -1});
    cell_ = cell;
}

float Trail::follow(Point position, float kept_length) {
    constexpr float leap = 4; // cells
    const float moved = length(position - head_);
    if (moved > leap * cell_) {
        begin(position, behind(0).ahead, cell_);
        return 0;
    }
    head_ = position;
    if (const float stride = length(position - steps_.front().point); stride >= cell_) {
        for (Step& step : steps_) {
            step.behind += stride;
        }
        steps_.insert(steps_.begin(), {position});
        while (steps_.size() > most_trail_steps ||
               (steps_.size() > 2 && steps_.rbegin()[1].behind > kept_length)) {
            first_ahead_ = level_unit(steps_.rbegin()[1].point - steps_.back().point, first_ahead_);
            steps_.pop_back();
        }
    }
    return moved;
}

float Trail::known_length() const {
    return length(head_ - steps_.front().point) + steps_.back().behind;
}

Point Trail::point_behind(float distance) const {
    const float newest = length(head_ - steps_.front().point);
    if (distance < newest) {
        return head_ + (steps_.front().point - head_) * (distance / newest);
    }
    const float rest = distance - newest;
    const auto older = std::ranges::upper_bound(steps_, rest, {}, &Step::behind);
    const Step& newer = *(older - 1);
    return older == steps_.end() ? newer.point - first_ahead_ * (rest - newer.behind)
                                 : newer.point + (older->point - newer.point) *
                                                     ((rest - newer.behind) / (older->behind - newer.behind));
}

// The direction is that of a few cells, so that the steps of a grid do not swing the wings about.
Trail::Mark Trail::behind(float distance) const {
    constexpr float span = 4; // cells
    const float from = std::max(distance - span / 2 * cell_, 0.0F);
    const Point ahead = level_unit(point_behind(from) - point_behind(from + span * cell_), first_ahead_);
    return {distance < 0 ? head_ - ahead * distance : point_behind(distance), ahead};
}

void Trail::transfer(Archive& archive) {
    archive(head_, steps_, first_ahead_, cell_);
    archive.require(is_sound(head_) && length(first_ahead_) < 2 && cell_ > 0 && cell_ < farthest_coordinate &&
                    !steps_.empty() && steps_.size() <= most_trail_steps && steps_.front().behind == 0);
    float last = 0;
    for (const Step& step : steps_) {
        archive.require(is_sound(step.point) && step.behind >= last && std::isfinite(step.behind));
        last = step.behind;
    }
}

} // namespace ebertan::core
