#include "story/short_route.hpp"

#include <algorithm>
#include <numeric>

namespace ebertan::core {
namespace {

class Tour {
public:
    Tour(Cell start, std::span<const ebt_task_place> places)
        : order(places.size()), start_(start), places_(places) {
        std::iota(order.begin(), order.end(), 0);
    }

    void take_nearest_first() {
        for (size_t stop = 0; stop < order.size(); ++stop) {
            const Cell here = before(stop);
            const auto rest = order.begin() + static_cast<ptrdiff_t>(stop);
            std::iter_swap(rest, std::min_element(rest, order.end(), [&](uint32_t left, uint32_t right) {
                               return squared_distance(here, places_[left].cell) <
                                      squared_distance(here, places_[right].cell);
                           }));
        }
    }

    // Walks backwards each stretch for which that is shorter (2-opt). Returns whether there was one.
    bool untangle() {
        constexpr float noticeable = 0.01F;
        bool improved = false;
        for (size_t first = 0; first < order.size(); ++first) {
            for (size_t last = first + 1; last < order.size(); ++last) {
                if (joints(first, last, at(last), at(first)) + noticeable <
                    joints(first, last, at(first), at(last))) {
                    std::reverse(&order[first], &order[last] + 1);
                    improved = true;
                }
            }
        }
        return improved;
    }

    std::vector<uint32_t> order;

private:
    [[nodiscard]] Cell at(size_t stop) const { return places_[order[stop]].cell; }
    [[nodiscard]] Cell before(size_t stop) const { return stop == 0 ? start_ : at(stop - 1); }

    // The legs into and out of a stretch that begins at `entry` and ends at `exit`.
    [[nodiscard]] float joints(size_t first, size_t last, Cell entry, Cell exit) const {
        return distance(before(first), entry) + (last + 1 < order.size() ? distance(exit, at(last + 1)) : 0);
    }

    Cell start_;
    std::span<const ebt_task_place> places_;
};

} // namespace

std::vector<uint32_t> short_route(Cell start, std::span<const ebt_task_place> places) {
    constexpr int most_passes = 8;
    Tour tour(start, places);
    tour.take_nearest_first();
    for (int pass = 0; pass < most_passes && tour.untangle(); ++pass) {
    }
    return std::move(tour.order);
}

} // namespace ebertan::core
