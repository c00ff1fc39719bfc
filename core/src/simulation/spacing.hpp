#pragma once

#include "foundation/point.hpp"

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace ebertan::core {

// Moves discs apart, as little as will do.
class Spacing {
public:
    struct Disc {
        Point at;   // in cells
        Point home; // where it would be, but for the others
        float radius;
        uint32_t owner;
        bool gives_way;
        bool has_moved = false;
    };

    // `keep_in` is shown each disc that has been moved, and may move it back out of a wall.
    void part(std::vector<Disc>& discs, float headroom, const std::function<void(Disc&)>& keep_in);

private:
    struct Located {
        uint32_t disc;
        uint32_t bucket;
    };

    void find_the_crowded(const std::vector<Disc>& discs, float side);
    void find_pairs(const std::vector<Disc>& discs, float headroom);

    std::vector<uint8_t> taken_;  // a bit for each bucket
    std::vector<uint8_t> shared_; // likewise, if more than one is in it
    std::vector<Located> crowded_;
    std::vector<uint32_t> last_in_bucket_;
    std::vector<uint32_t> earlier_in_bucket_; // by place in `crowded_`
    std::vector<std::pair<uint32_t, uint32_t>> pairs_;
};

} // namespace ebertan::core
