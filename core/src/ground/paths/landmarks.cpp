#include "ground/paths/landmarks.hpp"

#include "ground/paths/graph_search.hpp"

namespace ebertan::core {
namespace {

constexpr int32_t out_of_range = INT32_MAX;
constexpr uint32_t smallest_part = 64;   // cells; a search of a smaller one needs no help
constexpr uint64_t cells_per_node = 8;   // that can be cleared or skipped in the time of one expansion
constexpr int bits_of_typical_step = 15; // which leaves room for paths of 65,000 steps

uint32_t cells_within(uint64_t budget, size_t left) {
    return static_cast<uint32_t>(std::min<uint64_t>(std::min<uint64_t>(budget, left) * cells_per_node, left));
}

} // namespace

// A one-way step counts both ways here, so that one entry bounds trips both to and from a landmark.
template <class Visit>
void Landmarks::for_each_link(CellIndex cell, Visit visit) const {
    uint32_t links = graph_.steps_from(cell);
    if (graph_.mover().climb != graph_.mover().drop) {
        for_each_direction(~links & 0xFFU, [&](Direction direction) {
            const Cell next = graph_.grid().cell(cell) + direction_offsets[direction];
            if (graph_.grid().contains(next) && graph_.can_step(next, opposite(direction))) {
                links |= 1U << direction;
            }
        });
    }
    for_each_direction(links, [&](Direction direction) {
        if (const CellIndex next = graph_.neighbour(cell, direction); !searching_ || !nodes_.is_closed(next)) {
            visit(next, graph_.cost(cell, direction) >> shift_);
        }
    });
}

uint64_t Landmarks::work(uint64_t budget) {
    uint64_t done = 0;
    while (done < budget && !ready()) {
        done += advance(budget - done);
    }
    return done;
}

void Landmarks::changed(const GraphChange& change) {
    if (!change.cheaper || stage_ == Stage::Clearing) {
        return;
    }
    stale_.add(change.area);
    if (stale_.outweigh(graph_.grid())) {
        stale_ = {};
        rows_.clear();
        stage_ = Stage::Clearing;
    }
}

size_t Landmarks::bytes() const {
    return rows_.capacity() * sizeof(Row) + nodes_.bytes() + surveyed_.capacity() / 8;
}

uint64_t Landmarks::advance(uint64_t budget) {
    switch (stage_) {
    case Stage::Clearing:
        return clear(budget);
    case Stage::Seeking:
        return seek_part(budget);
    case Stage::Surveying:
        return survey_part(budget);
    case Stage::Measuring:
        return measure(budget);
    case Stage::Idle:
        repairing_ = stale_.take();
        landmark_ = 0;
        stage_ = Stage::Repairing;
        break;
    case Stage::Repairing:
        break;
    }
    return repair(budget);
}

uint64_t Landmarks::clear(uint64_t budget) {
    const uint32_t all = graph_.grid().cell_count();
    const uint32_t cells = cells_within(budget, all - rows_.size());
    Row unmeasured{};
    unmeasured.costs.fill(out_of_range);
    rows_.reserve(all);
    rows_.resize(rows_.size() + cells, unmeasured);
    if (rows_.size() == all) {
        choose_shift();
        surveyed_.assign(all, false);
        next_cell_ = 0;
        stage_ = Stage::Seeking;
    }
    return cells / cells_per_node + 1;
}

void Landmarks::choose_shift() {
    const uint32_t all = graph_.grid().cell_count();
    Cost total = 0;
    Cost samples = 0;
    for (CellIndex cell = 0; cell < all; cell += (all / 1024) | 1U) {
        if (const uint32_t steps = graph_.steps_from(cell); steps != 0) {
            total += graph_.cost(cell, static_cast<Direction>(std::countr_zero(steps)));
            ++samples;
        }
    }
    const Cost typical = samples == 0 ? straight_cost : total / samples;
    shift_ = std::max(static_cast<int>(std::bit_width(typical)) - bits_of_typical_step, 0);
}

uint64_t Landmarks::seek_part(uint64_t budget) {
    const CellIndex first = next_cell_;
    const CellIndex end = first + cells_within(budget, rows_.size() - first);
    while (next_cell_ < end && (surveyed_[next_cell_] || graph_.steps_from(next_cell_) == 0)) {
        ++next_cell_;
    }
    if (next_cell_ < end) {
        start_from(next_cell_);
        part_size_ = 0;
        stage_ = Stage::Surveying;
    } else if (end == rows_.size()) {
        nodes_ = {};
        surveyed_ = std::vector<bool>();
        searching_ = false;
        stage_ = Stage::Idle;
    }
    return (next_cell_ - first) / cells_per_node + 1;
}

void Landmarks::start_from(CellIndex cell) {
    nodes_.begin(graph_.grid().cell_count());
    nodes_.start_at(cell);
    searching_ = true;
    farthest_cost_ = -1;
}

// The last cell that it reaches is the part's first landmark.
uint64_t Landmarks::survey_part(uint64_t budget) {
    const SearchOutcome outcome = search_graph(nodes_, {.most_nodes = budget}, [&](CellIndex cell, auto offer) {
        surveyed_[cell] = true;
        farthest_ = cell;
        for_each_link(cell, offer);
    });
    part_size_ += outcome.expanded;
    if (outcome.end == SearchEnd::Exhausted) {
        landmark_ = 0;
        start_from(farthest_);
        stage_ = part_size_ < smallest_part ? Stage::Seeking : Stage::Measuring;
    }
    return outcome.expanded;
}

uint64_t Landmarks::measure(uint64_t budget) {
    const uint64_t done = lower_entries(budget);
    if (!searching_) {
        start_from(farthest_);
        // Among jump points, more landmarks save a query far less than they take to measure.
        const size_t wanted = graph_.is_uniform() ? count / 2 : count;
        stage_ = ++landmark_ >= wanted ? Stage::Seeking : Stage::Measuring;
    }
    return done;
}

uint64_t Landmarks::repair(uint64_t budget) {
    const uint64_t done = searching_ ? lower_entries(budget) : start_repair();
    if (!searching_ && ++landmark_ == count) {
        stage_ = Stage::Idle;
    }
    return done;
}

// Starts a search from each cell that shows a neighbour's entry to be too high. Often there is none.
uint64_t Landmarks::start_repair() {
    bool started = false;
    repairing_.for_each([&](Cell place) {
        const CellIndex cell = graph_.grid().index(place);
        const auto entry = static_cast<Cost>(rows_[cell].costs[landmark_]);
        bool lowers = false;
        for_each_link(cell, [&](CellIndex next, Cost cost) {
            lowers = lowers || entry + cost < static_cast<Cost>(rows_[next].costs[landmark_]);
        });
        if (lowers) {
            if (!std::exchange(started, true)) {
                nodes_.begin(graph_.grid().cell_count());
            }
            nodes_.start_at(cell, entry);
        }
    });
    searching_ = started;
    return StaleAreas::cells_in(repairing_) / 2 + 1;
}

uint64_t Landmarks::lower_entries(uint64_t budget) {
    const SearchOutcome outcome = search_graph(nodes_, {.most_nodes = budget}, [&](CellIndex cell, auto offer) {
        const Cost so_far = nodes_.cost(cell);
        auto& costs = rows_[cell].costs;
        costs[landmark_] = static_cast<int32_t>(so_far);
        int32_t to_nearest = out_of_range;
        for (const int32_t cost : costs) {
            to_nearest = std::min(to_nearest, cost);
        }
        if (to_nearest > farthest_cost_) {
            farthest_cost_ = to_nearest;
            farthest_ = cell;
        }
        for_each_link(cell, [&](CellIndex next, Cost cost) {
            if (so_far + cost < static_cast<Cost>(rows_[next].costs[landmark_])) {
                offer(next, cost);
            }
        });
    });
    searching_ = outcome.end == SearchEnd::Paused;
    return outcome.expanded;
}

} // namespace ebertan::core
