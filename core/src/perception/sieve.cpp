#include "foundation/lanes.hpp"
#include "perception/neighbour_grid.hpp"

#include <bit>

namespace ebertan::core {

#ifdef EBERTAN_HAS_LANES
namespace {

using Entry = NeighbourGrid::Entry;
using Sieve = NeighbourGrid::Sieve;
using Words = uint32_t __attribute__((vector_size(4 * Sieve::width)));
using Halves = int16_t __attribute__((vector_size(4 * Sieve::width)));

static_assert(sizeof(Entry) == 12 && offsetof(Entry, at) == 4 && offsetof(Entry, side) == 10);

// For each choice of lanes, their numbers, in a byte each.
constexpr auto chosen_lanes = [] {
    std::array<uint64_t, 1U << Sieve::width> table{};
    for (uint32_t choice = 0; choice < table.size(); ++choice) {
        for (uint32_t lane = Sieve::width; lane-- > 0;) {
            table[choice] = (choice >> lane & 1U) != 0 ? table[choice] << 8U | lane : table[choice];
        }
    }
    return table;
}();

// Eight entries are three vectors, from which it picks their cells and their sides.
[[gnu::target("avx2")]] uint32_t sift_in_lanes(const Sieve& sieve, std::span<const Entry> run, uint32_t place,
                                               uint32_t* passed) {
    const auto centre = reinterpret_cast<Halves>(Words{} + std::bit_cast<uint32_t>(SmallCell(sieve.centre)));
    const auto nearest = static_cast<uint32_t>(sieve.nearest);
    const auto width = static_cast<uint32_t>(sieve.farthest - sieve.nearest);
    const Words lane{0, 1, 2, 3, 4, 5, 6, 7};
    uint32_t count = 0;
    uint32_t first = 0;
    do {
        const auto* words = reinterpret_cast<const __m256i*>(run.data() + first);
        const __m256i one = _mm256_loadu_si256(words);
        const __m256i two = _mm256_loadu_si256(words + 1);
        const __m256i three = _mm256_loadu_si256(words + 2);
        const __m256i cells = _mm256_permutevar8x32_epi32(
            _mm256_blend_epi32(_mm256_blend_epi32(one, two, 0b00100100), three, 0b01001001),
            _mm256_setr_epi32(1, 4, 7, 2, 5, 0, 3, 6));
        const __m256i last_words = _mm256_permutevar8x32_epi32(
            _mm256_blend_epi32(_mm256_blend_epi32(one, two, 0b01001001), three, 0b10010010),
            _mm256_setr_epi32(2, 5, 0, 3, 6, 1, 4, 7));
        const auto offsets = reinterpret_cast<__m256i>(reinterpret_cast<Halves>(cells) - centre);
        const auto squared = reinterpret_cast<Words>(_mm256_madd_epi16(offsets, offsets));
        const Words sides = reinterpret_cast<Words>(last_words) >> 16U;
        const Words wanted = (Words{} + sieve.sides.bits) >> (sides < 31 ? sides : 31) & 1U;
        const auto passes =
            (squared - nearest <= width) & (wanted != 0) & (lane + first < static_cast<uint32_t>(run.size()));
        const auto choice = static_cast<uint32_t>(_mm256_movemask_ps(reinterpret_cast<__m256>(passes)));
        const auto chosen = reinterpret_cast<Words>(
            _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(static_cast<int64_t>(chosen_lanes[choice]))));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(passed + count),
                            reinterpret_cast<__m256i>(chosen + (place + first)));
        count += static_cast<uint32_t>(std::popcount(choice));
        first += Sieve::width;
    } while (first < run.size());
    return count;
}

} // namespace
#endif

uint32_t NeighbourGrid::Sieve::sift(std::span<const Entry> run, uint32_t place, uint32_t* passed) const {
#ifdef EBERTAN_HAS_LANES
    if (__builtin_cpu_supports("avx2")) {
        return sift_in_lanes(*this, run, place, passed);
    }
#endif
    uint32_t count = 0;
    for (const Entry& entry : run) {
        passed[count] = place++;
        count +=
            static_cast<uint32_t>(static_cast<uint32_t>(squared_distance(centre, entry.cell()) - nearest) <=
                                  static_cast<uint32_t>(farthest - nearest)) &
            sides.bit(entry.side);
    }
    return count;
}

} // namespace ebertan::core
