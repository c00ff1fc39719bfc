#pragma once

#include <cstddef>
#include <set>
#include <utility>
#include <vector>

namespace ebertan::cli {

// Seen from above, in cells: 0.5 is the middle of the first.
struct Place {
    float x = 0;
    float z = 0;

    auto operator<=>(const Place&) const = default;
};

float distance_between(Place one, Place other);

// Where one NPC went. However long that is, it keeps to `most_marks`, by setting them further apart.
class Trail {
public:
    struct Mark {
        Place place;
        bool is_walked_to; // from the mark before
    };

    // A link, or a teleport.
    using Leap = std::pair<Place, Place>;

    Trail(Place start, size_t most_marks);

    void walk_to(Place place);
    void leap_to(Place place);
    void start_again_at(Place place);

    // The last is where it is now.
    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
    [[nodiscard]] Place end() const { return marks_.back().place; }

    // The first thousand that differ.
    [[nodiscard]] const std::set<Leap>& leaps() const { return leaps_; }

private:
    void add(Mark mark);

    size_t most_marks_;
    float spacing_ = 0.125F; // cells
    std::vector<Mark> marks_;
    std::set<Leap> leaps_;
};

} // namespace ebertan::cli
