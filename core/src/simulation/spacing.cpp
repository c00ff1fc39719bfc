#include "simulation/spacing.hpp"

#include <algorithm>
#include <bit>

namespace ebertan::core {
namespace {

constexpr uint32_t none = UINT32_MAX;
// Buckets lie in rows that wrap around, so they take room by the disc, and neighbours are close in memory.
constexpr uint32_t row = 1021;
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

// Most have nobody in their own bucket or in the eight around it, and a map of bits shows that with no branch.
void Spacing::find_the_crowded(const std::vector<Disc>& discs, float side) {
    constexpr size_t bits_for_a_disc = 64;
    const size_t bits = std::bit_ceil(std::max<size_t>(bits_for_a_disc * discs.size(), size_t{8} * row));
    const auto mask = static_cast<uint32_t>(bits - 1);
    taken_.assign(bits / 8 + 1, 0);
    shared_.assign(bits / 8, 0);
    crowded_.resize(discs.size());
    const auto along = [buckets_a_cell = 1 / side](float coordinate) {
        return static_cast<uint32_t>(std::min(std::max(0.0F, coordinate * buckets_a_cell + 65536), 1e9F));
    };
    for (uint32_t index = 0; index < discs.size(); ++index) {
        const uint32_t bucket = along(discs[index].at.z) * row + along(discs[index].at.x);
        const auto bit = static_cast<uint8_t>(1U << bucket % 8);
        uint8_t& taken = taken_[(bucket & mask) / 8];
        shared_[(bucket & mask) / 8] |= static_cast<uint8_t>(taken & bit);
        taken |= bit;
        crowded_[index] = {index, bucket};
    }
    taken_.back() = taken_.front();
    const auto three_around = [&](uint32_t bucket) {
        const uint32_t first = (bucket - 1) & mask;
        return (taken_[first / 8] | uint32_t{taken_[first / 8 + 1]} << 8U) >> first % 8 & 0b111U;
    };
    size_t count = 0;
    for (const Located located : crowded_) {
        const uint32_t bucket = located.bucket;
        const uint32_t others = three_around(bucket - row) | (three_around(bucket) & 0b101U) |
                                three_around(bucket + row) | (shared_[(bucket & mask) / 8] >> bucket % 8 & 1U);
        crowded_[count] = located;
        count += static_cast<size_t>(others != 0);
    }
    crowded_.resize(count);
}

// In a heap that a game has made, each meets only a few.
void Spacing::find_pairs(const std::vector<Disc>& discs, float headroom) {
    constexpr uint32_t most_from_a_bucket = 12;
    const float side = 2 * std::ranges::max(discs, {}, &Disc::radius).radius + room_to_move;
    find_the_crowded(discs, side);
    last_in_bucket_.assign(std::bit_ceil(std::max<size_t>(16 * crowded_.size(), size_t{4} * row)), none);
    earlier_in_bucket_.resize(crowded_.size());
    pairs_.clear();
    const auto mask = static_cast<uint32_t>(last_in_bucket_.size() - 1);
    const uint32_t most = most_from_a_bucket * static_cast<uint32_t>(side * side);
    for (uint32_t place = 0; place < crowded_.size(); ++place) {
        const auto [index, bucket] = crowded_[place];
        const Disc& disc = discs[index];
        for (uint32_t near = 0; near < 9; ++near) {
            uint32_t earlier = last_in_bucket_[(bucket + (near / 3 - 1) * row + near % 3 - 1) & mask];
            for (uint32_t met = 0; earlier != none && met < most;
                 earlier = earlier_in_bucket_[earlier], ++met) {
                const Disc& other = discs[crowded_[earlier].disc];
                const Point apart = other.at - disc.at;
                const float reach = disc.radius + other.radius + room_to_move;
                if (dot(level(apart), level(apart)) < reach * reach && std::abs(apart.y) < headroom &&
                    (disc.gives_way || other.gives_way)) {
                    pairs_.emplace_back(crowded_[earlier].disc, index);
                }
            }
        }
        earlier_in_bucket_[place] = std::exchange(last_in_bucket_[bucket & mask], place);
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
