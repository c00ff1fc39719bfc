#pragma once

#include "roster/roster.hpp"

#include <span>
#include <utility>

namespace ebertan::core {

// The living, sorted into square buckets, so that those near a place lie in a few runs of memory.
class NeighbourGrid {
public:
    // All that a look needs of another, whose body would be a cache miss.
    struct Entry {
        ebt_npc handle;
        SmallCell at;
        uint16_t character;
        Side side;

        static Entry of(const Body& body) { return {body.handle, body.cell, body.character, body.side}; }
        [[nodiscard]] NpcIndex npc() const { return index_in(handle); }
        [[nodiscard]] Cell cell() const { return at; }
        [[nodiscard]] const SensesDefinition& senses(const Roster& roster) const {
            return roster.character_at(character).senses;
        }
    };

    // Some rows of the map, and those who stand on them: a job's share of the world.
    struct Band {
        int32_t top;
        int32_t bottom; // the last row
        std::span<const Entry> entries;
    };

    // Passes those at some distances from a cell, who may be of the sides wanted.
    struct Sieve {
        static constexpr uint32_t width = 8;

        Cell centre;
        int32_t nearest; // both are squared
        int32_t farthest;
        Sides::Mask sides;

        // Writes the places of those who pass, where the run's first has `place`, and gives their count. It may
        // read and write up to `width` beyond the ends.
        uint32_t sift(std::span<const Entry> run, uint32_t place, uint32_t* passed) const;
    };

    void reserve(size_t count) { entries_.reserve(count + Sieve::width); }
    // Catches up with the roster's changes.
    void update(const Space& space, Roster& roster);
    void clear() { buckets_ = {}; } // nobody is near anything until the next update
    [[nodiscard]] bool is_clear() const { return buckets_.width == 0; }

    // Bucket by bucket.
    [[nodiscard]] std::span<const Entry> entries() const { return {entries_.data(), starts_.back()}; }

    [[nodiscard]] uint32_t band_count() const {
        return band_at(covered_.corner.z + (buckets_.depth << shift_) - 1) + 1;
    }
    [[nodiscard]] uint32_t band_at(int32_t z) const {
        return static_cast<uint32_t>((z - covered_.corner.z) >> band_shift_);
    }
    [[nodiscard]] Band band(uint32_t index) const;

    // Visits, a run at a time, everyone in the area and some beyond.
    template <class Visit>
    void for_each_run(Cell top_left, Cell bottom_right, Visit visit) const {
        const Cell first =
            bucket_at({std::max(top_left.x, covered_.corner.x), std::max(top_left.z, covered_.corner.z)});
        const Cell beyond = bucket_at(bottom_right);
        const Cell last{std::min(beyond.x, buckets_.width - 1), std::min(beyond.z, buckets_.depth - 1)};
        for (int32_t z = first.z; z <= last.z && first.x <= last.x; ++z) {
            visit(between(buckets_.index({first.x, z}), buckets_.index({last.x, z}) + 1));
        }
    }

    template <class Visit>
    void for_each_run_near(Cell centre, int32_t radius, Visit visit) const {
        for_each_run(centre - Cell{radius, radius}, centre + Cell{radius, radius}, visit);
    }

    // False only if nobody of those sides is within the radius. It reads a few words, and no entry.
    [[nodiscard]] bool may_have(Sides::Mask sides, Cell centre, int32_t radius) const;

    // Visits those who pass, some at a time, as their places in `entries`.
    template <class Visit>
    void sift(const Sieve& sieve, Visit visit) const {
        constexpr size_t piece = 128;
        std::array<uint32_t, 2 * piece + Sieve::width> passed;
        uint32_t count = 0;
        const auto radius = static_cast<int32_t>(std::sqrt(static_cast<double>(sieve.farthest)));
        for_each_run_near(sieve.centre, radius, [&](std::span<const Entry> run) {
            do {
                const std::span<const Entry> part = run.first(std::min(piece, run.size()));
                count += sieve.sift(part, static_cast<uint32_t>(part.data() - entries_.data()), &passed[count]);
                run = run.subspan(part.size());
                if (count > piece) {
                    visit(std::span<const uint32_t>(passed.data(), std::exchange(count, 0)));
                }
            } while (!run.empty());
        });
        visit(std::span<const uint32_t>(passed.data(), count));
    }

private:
    static constexpr int32_t block_shift = 2; // a block is 4 by 4 buckets

    struct Seat {
        uint32_t bucket;
        NpcIndex npc;

        auto operator<=>(const Seat&) const = default;
    };

    [[nodiscard]] Cell bucket_at(Cell cell) const {
        return {(cell.x - covered_.corner.x) >> shift_, (cell.z - covered_.corner.z) >> shift_};
    }
    [[nodiscard]] std::span<const Entry> between(uint32_t first_bucket, uint32_t end_bucket) const {
        return {entries_.data() + starts_[first_bucket], entries_.data() + starts_[end_bucket]};
    }
    [[nodiscard]] Seat seat_at(Cell cell, NpcIndex npc) const { return {buckets_.index(bucket_at(cell)), npc}; }
    [[nodiscard]] uint32_t place_for(Seat seat) const;
    [[nodiscard]] bool is_taken(Seat seat) const;
    void choose_sizes(const Grid& map, uint32_t npc_count);
    [[nodiscard]] Cell block_at(Cell cell) const {
        return {(cell.x - covered_.corner.x) >> (shift_ + block_shift),
                (cell.z - covered_.corner.z) >> (shift_ + block_shift)};
    }
    void put(uint32_t place, const Body& body);
    void rebuild(const Roster& roster);
    void mend(const Roster& roster, std::span<const Roster::Change> changes);
    void take_out_leavers();
    void put_in_comers(const Roster& roster);

    Area covered_; // without a map, the buckets cover only where anyone is
    int32_t shift_ = 0;
    int32_t band_shift_ = 0;
    Grid buckets_;
    std::vector<uint32_t> starts_{0}; // of each bucket in `entries_`, and the end of the last
    Column<Entry> entries_; // in NPC order within a bucket, and with spare ones for a sieve at the end
    Grid blocks_;
    std::vector<uint32_t>
        sides_in_block_; // as in a Sides::Mask: all that have been there since the last rebuild
    uint32_t mends_ = 0; // since then
    std::vector<Seat> leavers_;
    std::vector<Seat> comers_;
};

} // namespace ebertan::core
