#pragma once

#include "ground/paths/search_nodes.hpp"
#include "ground/paths/stale_areas.hpp"

namespace ebertan::core {

// Every cell's cost from a few far-flung cells of its part of the map. By the triangle inequality these bound
// the cost of any trip, far more tightly than the straight line does.
//
// The bound holds as long as no step costs less than the difference between its two cells' entries. So a dearer
// map needs no repair, and a cheaper one needs only that some entries be lowered.
class Landmarks {
public:
    static constexpr size_t count = 16;

    struct alignas(64) Row {
        std::array<int32_t, count> costs; // shifted right, to fit
    };

    explicit Landmarks(const StepGraph& graph) : graph_(graph) {}

    [[nodiscard]] bool ready() const { return stage_ == Stage::Idle && stale_.empty(); }

    // Returns the work done, which is about `budget` unless it is then ready.
    uint64_t work(uint64_t budget);
    void changed(const GraphChange& change);
    [[nodiscard]] size_t bytes() const;

    // A row is a cache miss, and a search knows a little ahead which ones it will want.
    void prefetch_row(CellIndex cell) const { prefetch(rows_[cell]); }

    // Only when it is ready.
    [[nodiscard]] Cost least_cost(CellIndex from, CellIndex to) const {
        int32_t bound = 0;
        for (size_t landmark = 0; landmark < count; ++landmark) {
            bound = std::max(bound, std::abs(rows_[from].costs[landmark] - rows_[to].costs[landmark]));
        }
        return static_cast<Cost>(bound) << shift_;
    }

private:
    enum class Stage : uint8_t { Clearing, Seeking, Surveying, Measuring, Idle, Repairing };

    uint64_t advance(uint64_t budget);
    uint64_t clear(uint64_t budget);
    uint64_t seek_part(uint64_t budget);
    uint64_t survey_part(uint64_t budget);
    uint64_t measure(uint64_t budget);
    uint64_t repair(uint64_t budget);
    uint64_t start_repair();
    void start_from(CellIndex cell);
    uint64_t lower_entries(uint64_t budget);
    void choose_shift();
    template <class Visit>
    void for_each_link(CellIndex cell, Visit visit) const;

    const StepGraph& graph_;
    Column<Row> rows_;
    int shift_ = 0;
    StaleAreas stale_;

    // The work in progress.
    Stage stage_ = Stage::Clearing;
    SearchNodes nodes_;
    bool searching_ = false;
    std::vector<bool> surveyed_;
    CellIndex next_cell_ = 0; // where to look for the next part
    uint32_t part_size_ = 0;
    size_t landmark_ = 0;
    CellIndex farthest_ = 0; // from all of the part's landmarks so far
    int32_t farthest_cost_ = 0;
    Area repairing_;
};

} // namespace ebertan::core
