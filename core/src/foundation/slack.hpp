#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace ebertan::core {

// Watches a vector that is filled anew in every tick. It keeps enough spare room that an ordinary tick
// allocates nothing, and gives back what a burst took, such as the first tick's, when everyone has something to
// say.
class Slack {
public:
    static constexpr size_t least_spare = 32;

    // Once a tick, when the vector is at its fullest, or it is known how many are to come. The items may move.
    template <class Vector>
    void trim(Vector& items, size_t to_come = 0) {
        peak_ = std::max(peak_, items.size() + to_come);
        if (++calls_ < period_) {
            return;
        }
        calls_ = 0;
        period_ = std::min(2 * period_, longest_period);
        const size_t enough = peak_ + peak_ / 2 + least_spare;
        if (items.capacity() > enough + enough / 4) {
            Vector smaller;
            smaller.reserve(enough);
            std::move(items.begin(), items.end(), std::back_inserter(smaller));
            items.swap(smaller);
        }
        peak_ = 0;
    }

private:
    static constexpr uint32_t longest_period = 8192;

    size_t peak_ = 0;
    uint32_t calls_ = 0;
    uint32_t period_ = 128; // ever longer, so that a settled world is left alone
};

} // namespace ebertan::core
