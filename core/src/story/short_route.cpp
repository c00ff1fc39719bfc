#include "story/short_route.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

struct Tour {
    Cell start;
    std::span<const ebt_task_place> places;
    std::span<uint32_t> order;

    [[nodiscard]] Cell at(size_t stop) const { return places[order[stop]].cell; }
    [[nodiscard]] Cell before(size_t stop) const { return stop == 0 ? start : at(stop - 1); }

    void take_nearest(size_t stop) const {
        const Cell here = before(stop);
        const std::span<uint32_t> rest = order.subspan(stop);
        std::iter_swap(rest.begin(), std::ranges::min_element(rest, {}, [&](uint32_t place) {
                           return squared_distance(here, places[place].cell);
                       }));
    }

    // Returns whether any stretch from this stop was better walked backwards.
    [[nodiscard]] bool untangle_from(size_t first) const {
        constexpr float noticeable = 0.01F;
        bool improved = false;
        for (size_t last = first + 1; last < order.size(); ++last) {
            if (joints(first, last, at(last), at(first)) + noticeable <
                joints(first, last, at(first), at(last))) {
                std::ranges::reverse(order.subspan(first, last + 1 - first));
                improved = true;
            }
        }
        return improved;
    }

    // The legs into and out of a stretch that begins at `entry` and ends at `exit`.
    [[nodiscard]] float joints(size_t first, size_t last, Cell entry, Cell exit) const {
        return distance(before(first), entry) + (last + 1 < order.size() ? distance(exit, at(last + 1)) : 0);
    }
};

} // namespace

uint32_t RouteOrdering::advance(Cell start, std::span<const ebt_task_place> places, std::span<uint32_t> order,
                                uint32_t fixed) {
    const Tour tour{start, places, order};
    stop = std::max(stop, fixed);
    if (stop >= order.size()) {
        pass = has_improved ? pass + 1 : most_passes + 1;
        stop = 0;
        has_improved = false;
        return 1;
    }
    if (pass == 0) {
        tour.take_nearest(stop);
    } else if (tour.untangle_from(stop)) {
        has_improved = true;
    }
    return static_cast<uint32_t>(order.size()) - stop++;
}

} // namespace ebertan::core
