#include "simulation/spacing.hpp"

#include <algorithm>
#include <bit>

namespace ebertan::core {
namespace {

constexpr uint32_t none = UINT32_MAX;
constexpr float room_to_move = 0.6F; // cells by which two may be pushed together by others

// Two who meet dead on slide past each other on the right.
Point way_apart(const Spacing::Disc& one, const Spacing::Disc& other, float gap) {
    const Point any = other.owner % 2 == 0 ? Point{0.6F, 0, 0.8F} : Point{0.8F, 0, -0.6F};
    const Point way = gap > 1e-4F ? level(other.at - one.at) * (1 / gap) : any;
    const Point due = level(other.home - one.home);
    const bool is_dead_on =
        dot(due, way) < (one.radius + other.radius) / 2 && std::abs(dot(due, to_the_right(way))) < 0.1F;
    return is_dead_on ? way + to_the_right(way) * -0.3F : way;
}

} // namespace

// Buckets lie in rows that wrap around, so they take room by the disc, and neighbours are close in memory. In a
// heap that a game has made, each meets only a few.
void Spacing::find_pairs(const std::vector<Disc>& discs, float headroom) {
    constexpr uint32_t row = 509;
    constexpr uint32_t most_from_a_bucket = 12;
    const float side = 2 * std::ranges::max(discs, {}, &Disc::radius).radius + room_to_move;
    last_in_bucket_.assign(std::bit_ceil(std::max<size_t>(4 * discs.size(), 2048)), none);
    earlier_in_bucket_.resize(discs.size());
    pairs_.clear();
    const auto mask = static_cast<uint32_t>(last_in_bucket_.size() - 1);
    const auto along = [&](float coordinate) {
        return static_cast<uint32_t>(std::clamp(coordinate / side + 65536, 0.0F, 1e9F));
    };
    for (uint32_t index = 0; index < discs.size(); ++index) {
        const Disc& disc = discs[index];
        const uint32_t bucket = along(disc.at.z) * row + along(disc.at.x);
        for (uint32_t near = 0; near < 9; ++near) {
            uint32_t other = last_in_bucket_[(bucket + (near / 3 - 1) * row + near % 3 - 1) & mask];
            for (uint32_t met = 0;
                 other != none && met < most_from_a_bucket * static_cast<uint32_t>(side * side);
                 other = earlier_in_bucket_[other], ++met) {
                const Point apart = discs[other].at - disc.at;
                const float reach = disc.radius + discs[other].radius + room_to_move;
                if (dot(level(apart), level(apart)) < reach * reach && std::abs(apart.y) < headroom &&
                    (disc.gives_way || discs[other].gives_way)) {
                    pairs_.emplace_back(other, index);
                }
            }
        }
        earlier_in_bucket_[index] = std::exchange(last_in_bucket_[bucket & mask], index);
    }
    std::ranges::sort(pairs_);
}

void Spacing::part(std::vector<Disc>& discs, float headroom, const std::function<void(Disc&)>& keep_in) {
    constexpr uint32_t most_rounds = 32;
    constexpr float near_enough = 0.01F;
    if (discs.empty()) {
        return;
    }
    find_pairs(discs, headroom);
    float deepest = 1;
    for (uint32_t round = 0; round < most_rounds && deepest > near_enough; ++round) {
        deepest = 0;
        for (const auto& [first, second] : pairs_) {
            Disc& one = discs[first];
            Disc& other = discs[second];
            const Point apart = level(other.at - one.at);
            const float reach = one.radius + other.radius;
            if (dot(apart, apart) >= reach * reach) {
                continue;
            }
            const float gap = length(apart);
            const Point way = way_apart(one, other, gap);
            const float own = one.gives_way ? other.radius : 0; // the smaller goes further
            const float others = other.gives_way ? one.radius : 0;
            deepest = std::max(deepest, reach - gap);
            for (const auto& [disc, share] : {std::pair(&one, -own), std::pair(&other, others)}) {
                if (disc->gives_way) {
                    disc->at = disc->at + way * ((reach - gap) * share / (own + others));
                    disc->has_moved = true;
                    keep_in(*disc);
                }
            }
        }
    }
}

} // namespace ebertan::core
