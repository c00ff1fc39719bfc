#pragma once

#include "roster/roster.hpp"

#include <span>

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

    void reserve(size_t count) { entries_.reserve(count); }
    void rebuild(const Space& space, const Roster& roster);
    void clear() { buckets_ = {}; } // nobody is near anything until the next rebuild
    [[nodiscard]] bool is_clear() const { return buckets_.width == 0; }

    // Bucket by bucket.
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

    [[nodiscard]] uint32_t band_count() const {
        return band_at(corner_.z + (buckets_.depth << shift_) - 1) + 1;
    }
    [[nodiscard]] uint32_t band_at(int32_t z) const {
        return static_cast<uint32_t>((z - corner_.z) >> band_shift_);
    }
    [[nodiscard]] Band band(uint32_t index) const;

    // Visits, a run at a time, everyone in the area and some beyond.
    template <class Visit>
    void for_each_run(Cell top_left, Cell bottom_right, Visit visit) const {
        const Cell first = bucket_at({std::max(top_left.x, corner_.x), std::max(top_left.z, corner_.z)});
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

private:
    [[nodiscard]] Cell bucket_at(Cell cell) const {
        return {(cell.x - corner_.x) >> shift_, (cell.z - corner_.z) >> shift_};
    }
    [[nodiscard]] std::span<const Entry> between(uint32_t first_bucket, uint32_t end_bucket) const {
        return {entries_.data() + starts_[first_bucket], entries_.data() + starts_[end_bucket]};
    }
    void choose_sizes(const Grid& map, uint32_t npc_count);

    Cell corner_{}; // without a map, the buckets cover only where anyone is
    int32_t shift_ = 0;
    int32_t band_shift_ = 0;
    Grid buckets_;
    std::vector<uint32_t> starts_; // of each bucket in `entries_`, and the end of the last
    Column<Entry> entries_;
};

} // namespace ebertan::core
