#include "ground/terrain/fan.hpp"

#include "foundation/lanes.hpp"

#include <algorithm>

namespace ebertan::core {

#ifdef EBERTAN_HAS_LANES
namespace {

using Wholes = int32_t __attribute__((vector_size(4 * Fan::width)));
using Floats = float __attribute__((vector_size(4 * Fan::width)));

// Only the lanes that are asked about read their cells.
[[gnu::target("avx2")]] Wholes rises_above(const float* tops, Wholes cells, Floats level, Wholes asked) {
    const Floats top = _mm256_mask_i32gather_ps(Floats{}, tops, reinterpret_cast<__m256i>(cells),
                                                reinterpret_cast<Floats>(asked), sizeof(float));
    return asked & (top > level);
}

} // namespace

// `line_of_sight`, step for step, with a ray in each lane. A ray that has ended reads nothing more.
[[gnu::target("avx2")]] uint32_t Fan::cast_in_lanes() const {
    const Grid& grid = terrain_.grid();
    const Wholes lane{0, 1, 2, 3, 4, 5, 6, 7};
    Wholes across{};
    Wholes down{};
    Floats there{};
    int32_t longest = 0;
    for (uint32_t ray = 0; ray < count_; ++ray) {
        const Cell offset = eyes_[ray].cell - from_.cell;
        const Wholes is_its = lane == static_cast<int32_t>(ray);
        const float level = terrain_.height_among_tops(grid.index(eyes_[ray].cell)) + eyes_[ray].height;
        across |= is_its & offset.x;
        down |= is_its & offset.z;
        there = is_its ? level : there;
        longest = std::max({longest, std::abs(offset.x), std::abs(offset.z)});
    }
    const float here = terrain_.height_among_tops(grid.index(from_.cell)) + from_.height;

    const Wholes apart = down * grid.width + across;
    const Wholes backwards = apart < 0;
    const Wholes east = backwards ? -across : across;
    const Wholes south = backwards ? -down : down;
    const Wholes columns = east < 0 ? -east : east;
    const Wholes steps = columns >= south ? columns : south;
    const Wholes side_steps = columns + south - steps;
    const Wholes along_row = (east < 0) | 1;
    const Wholes forward = columns >= south ? along_row : grid.width;
    const Wholes sideways = along_row + grid.width - forward;
    const Floats start = backwards ? there : here;
    const Floats rise =
        ((backwards ? here : there) - start) / __builtin_convertvector(steps > 0 ? steps : 1, Floats);

    Wholes cell = static_cast<int32_t>(grid.index(from_.cell)) + (apart & backwards);
    Wholes error = steps / 2;
    Wholes hidden{};
    const float* tops = terrain_.tops().data();
    for (int32_t step = 1; step <= longest; ++step) {
        error -= side_steps;
        const Wholes turns = error < 0;
        error += steps & turns;
        const Floats halfway = start + rise * (static_cast<float>(step) - 0.5F);
        const Wholes grazes = rises_above(tops, cell + forward, halfway, turns & (step <= steps));
        if (_mm256_movemask_ps(reinterpret_cast<Floats>(grazes)) != 0) {
            hidden |= rises_above(tops, cell + sideways, halfway, grazes);
        }
        cell += forward + (sideways & turns);
        hidden |= rises_above(tops, cell, start + rise * static_cast<float>(step), step < steps);
    }
    return ~static_cast<uint32_t>(_mm256_movemask_ps(reinterpret_cast<Floats>(hidden))) & ((1U << count_) - 1);
}
#endif

uint32_t Fan::cast() const {
#ifdef EBERTAN_HAS_LANES
    constexpr uint32_t fewest_worth_lanes = 3;
    if (count_ >= fewest_worth_lanes && __builtin_cpu_supports("avx2")) {
        return cast_in_lanes();
    }
#endif
    uint32_t clear = 0;
    for (uint32_t ray = 0; ray < count_; ++ray) {
        clear |= (line_of_sight(terrain_, from_, eyes_[ray]) ? 1U : 0U) << ray;
    }
    return clear;
}

} // namespace ebertan::core
