#include "run/trail.hpp"

#include <cmath>

namespace ebertan::cli {

float distance_between(Place one, Place other) {
    return std::hypot(one.x - other.x, one.z - other.z);
}

Trail::Trail(Place start, size_t most_marks) : most_marks_(most_marks), marks_{{start, false}} {}

// The last mark moves along until it is far enough from the one before.
void Trail::walk_to(Place place) {
    if (marks_.back().is_walked_to && distance_between(marks_[marks_.size() - 2].place, end()) < spacing_) {
        marks_.back().place = place;
    } else {
        add({place, true});
    }
}

void Trail::leap_to(Place place) {
    constexpr size_t most_leaps = 1000;
    if (leaps_.size() < most_leaps) {
        leaps_.emplace(end(), place);
    }
    start_again_at(place);
}

void Trail::start_again_at(Place place) {
    add({place, false});
}

// When it is full, every second mark goes.
void Trail::add(Mark mark) {
    if (marks_.size() >= most_marks_) {
        size_t kept = 1;
        for (size_t index = 1; index < marks_.size(); index += 2) {
            const Mark later = marks_[index + 1 < marks_.size() ? index + 1 : index];
            marks_[kept++] = {later.place, later.is_walked_to && marks_[index].is_walked_to};
        }
        marks_.resize(kept);
        spacing_ *= 2;
    }
    marks_.push_back(mark);
}

} // namespace ebertan::cli
