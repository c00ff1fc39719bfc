#include "ground/paths/landmark_table.hpp"

#include "ground/paths/graph_search.hpp"
#include "ground/paths/portal_links.hpp"

#include <algorithm>
#include <bit>

namespace ebertan::core {
namespace {

constexpr uint32_t smallest_part = 64;   // cells; a search of a smaller one needs no help
constexpr uint64_t cells_per_node = 8;   // that can be cleared or skipped in the time of one expansion
constexpr int bits_of_typical_step = 15; // which leaves room for paths of 65,000 steps

uint32_t cells_within(uint64_t budget, size_t left) {
    return static_cast<uint32_t>(std::min<uint64_t>(std::min<uint64_t>(budget, left) * cells_per_node, left));
}

uint64_t work_of_cells(uint32_t cells) {
    return (cells + cells_per_node - 1) / cells_per_node;
}

LandmarkTable::Row unmeasured_row() {
    LandmarkTable::Row row{};
    row.costs.fill(LandmarkTable::out_of_range);
    return row;
}

} // namespace

// One at a time, as a long line of them would overflow the stack.
LandmarkTable::Job::~Job() {
    while (before.use_count() == 1) {
        before = std::exchange(before->before, nullptr);
    }
}

size_t LandmarkTable::bytes() const {
    return rows_.capacity() * sizeof(Row) + nodes_.bytes() + (surveyed_.capacity() + may_differ.capacity()) / 8;
}

void LandmarkTable::work_until(const AssumedGraph& graph, uint64_t work) {
    Job& job = *job_;
    if (job.is_searching && searcher_ != &job) { // another has used the nodes since
        undo(job);
        job.overwritten.clear();
        job.work = job.column = 0;
        job.is_searching = false;
    }
    forget_unheld_jobs();
    while (!job.is_done && job.work < work) {
        searcher_ = &job;
        job.work += stage_ == Stage::Built ? repair_further(graph, work - job.work)
                                           : build_further(graph, work - job.work);
    }
}

void LandmarkTable::work_until(const PortalLinks& graph, uint64_t work) {
    while (!job_->is_done && job_->work < work) {
        job_->work += build_further(graph, work - job_->work);
    }
}

void LandmarkTable::build(const AssumedGraph& graph, Choice choice) {
    choice_ = std::move(choice);
    rows_.assign(cell_count_, unmeasured_row());
    for (job_->column = 0; job_->column < most_landmarks; ++job_->column) {
        nodes_.begin(cell_count_);
        for (const CellIndex landmark : choice_.landmarks[job_->column]) {
            nodes_.start_at(landmark);
        }
        lower_entries(graph, UINT64_MAX);
    }
    finish_building();
}

template <class Graph>
uint64_t LandmarkTable::build_further(const Graph& graph, uint64_t budget) {
    if (stage_ == Stage::Clearing) {
        return clear(graph, budget);
    }
    if (stage_ == Stage::Seeking) {
        return seek_part(graph, budget);
    }
    return stage_ == Stage::Surveying ? survey_part(graph, budget) : measure(graph, budget);
}

template <class Graph>
uint64_t LandmarkTable::clear(const Graph& graph, uint64_t budget) {
    const uint32_t cells = cells_within(budget, cell_count_ - rows_.size());
    rows_.reserve(cell_count_);
    rows_.resize(rows_.size() + cells, unmeasured_row());
    if (rows_.size() == cell_count_) {
        choose_shift(graph);
        surveyed_.assign(cell_count_, false);
        stage_ = Stage::Seeking;
    }
    return work_of_cells(cells);
}

template <class Graph>
void LandmarkTable::choose_shift(const Graph& graph) {
    Cost total = 0;
    Cost samples = 0;
    for (CellIndex cell = 0; cell < cell_count_; cell += (cell_count_ / 1024) | 1U) {
        if (const Cost cost = graph.first_cost(cell); cost != unreached) {
            total += cost;
            ++samples;
        }
    }
    const Cost typical = samples == 0 ? straight_cost : total / samples;
    choice_.shift = std::max(static_cast<int>(std::bit_width(typical)) - bits_of_typical_step, 0);
}

template <class Graph>
uint64_t LandmarkTable::seek_part(const Graph& graph, uint64_t budget) {
    const CellIndex first = next_cell_;
    const CellIndex end = first + cells_within(budget, cell_count_ - first);
    while (next_cell_ < end && (surveyed_[next_cell_] || graph.first_cost(next_cell_) == unreached)) {
        ++next_cell_;
    }
    if (next_cell_ < end) {
        start_from(next_cell_);
        part_size_ = 0;
        stage_ = Stage::Surveying;
        return work_of_cells(next_cell_ + 1 - first);
    }
    if (end == cell_count_) {
        finish_building();
    }
    return work_of_cells(end - first);
}

void LandmarkTable::finish_building() {
    nodes_ = {};
    surveyed_ = std::vector<bool>();
    stage_ = Stage::Built;
    job_->is_searching = false;
    job_->is_done = true;
}

void LandmarkTable::start_from(CellIndex cell) {
    nodes_.begin(cell_count_);
    nodes_.start_at(cell);
    farthest_cost_ = -1;
}

// The last cell that it reaches is the part's first landmark.
template <class Graph>
uint64_t LandmarkTable::survey_part(const Graph& graph, uint64_t budget) {
    const SearchOutcome outcome = search_graph(nodes_, {.most_nodes = budget}, [&](CellIndex cell, auto offer) {
        surveyed_[cell] = true;
        farthest_ = cell;
        graph.for_each_link(
            cell, [&](CellIndex next) { return !nodes_.is_closed(next); },
            [&](CellIndex next, Cost cost) { offer(next, cost >> choice_.shift); });
    });
    part_size_ += outcome.expanded;
    if (outcome.end == SearchEnd::Exhausted) {
        job_->column = 0;
        stage_ = part_size_ < smallest_part ? Stage::Seeking : Stage::Measuring;
    }
    return outcome.expanded;
}

template <class Graph>
uint64_t LandmarkTable::measure(const Graph& graph, uint64_t budget) {
    if (!job_->is_searching) {
        start_from(choice_.landmarks[job_->column].emplace_back(farthest_));
    }
    const uint64_t work = lower_entries(graph, budget);
    if (!job_->is_searching && ++job_->column == wanted_) {
        stage_ = Stage::Seeking;
    }
    return work;
}

template <class Graph>
uint64_t LandmarkTable::lower_entries(const Graph& graph, uint64_t budget) {
    Job& job = *job_;
    const auto column = static_cast<uint32_t>(job.column);
    const SearchOutcome outcome = search_graph(nodes_, {.most_nodes = budget}, [&](CellIndex cell, auto offer) {
        const Cost so_far = nodes_.cost(cell);
        auto& costs = rows_[cell].costs;
        if (job.before) {
            job.overwritten.push_back({cell, column, costs[column]});
        }
        costs[column] = static_cast<int32_t>(so_far);
        int32_t to_nearest = out_of_range;
        for (const int32_t cost : costs) {
            to_nearest = std::min(to_nearest, cost);
        }
        if (to_nearest > farthest_cost_) {
            farthest_cost_ = to_nearest;
            farthest_ = cell;
        }
        graph.for_each_link(
            cell, [&](CellIndex next) { return !nodes_.is_closed(next); },
            [&](CellIndex next, Cost cost) {
                if (so_far + (cost >> choice_.shift) < static_cast<Cost>(rows_[next].costs[column])) {
                    offer(next, cost >> choice_.shift);
                }
            });
    });
    job.is_searching = outcome.end == SearchEnd::Paused;
    return outcome.expanded;
}

void LandmarkTable::begin_repair(AssumedCosts opened) {
    const auto repair = std::make_shared<Job>();
    repair->opened = std::move(opened);
    repair->depth = job_->depth + 1;
    repair->before = std::exchange(job_, repair);
}

uint64_t LandmarkTable::repair_further(const AssumedGraph& graph, uint64_t budget) {
    const uint64_t work = job_->is_searching ? lower_entries(graph, budget) : start_repair(graph);
    job_->is_done = !job_->is_searching && ++job_->column == wanted_;
    return work;
}

// Starts a search from each cell whose entry a link shows to be too high. Often there is none.
uint64_t LandmarkTable::start_repair(const AssumedGraph& graph) {
    Job& job = *job_;
    const auto entry = [&](CellIndex cell) { return static_cast<Cost>(rows_[cell].costs[job.column]); };
    for (const auto& [link, cost_before] : job.opened) {
        const auto [one, other] = graph.real.ends(link);
        const Cost cost = graph.cost(link);
        const CellIndex farther = entry(one) > entry(other) ? one : other;
        if (const Cost lower = std::min(entry(one), entry(other)) + (cost >> choice_.shift);
            cost != unreached && lower < entry(farther)) {
            if (!std::exchange(job.is_searching, true)) {
                nodes_.begin(cell_count_);
            }
            nodes_.start_at(farther, lower);
        }
    }
    return job.opened.size() / 2 + 1;
}

void LandmarkTable::undo(Job& job) {
    for (auto entry = job.overwritten.rbegin(); entry != job.overwritten.rend(); ++entry) {
        std::swap(rows_[entry->cell].costs[entry->column], entry->cost);
    }
}

void LandmarkTable::redo(Job& job) {
    for (Job::Entry& entry : job.overwritten) {
        std::swap(rows_[entry.cell].costs[entry.column], entry.cost);
    }
}

// Back to the last job that both have behind them, and forwards from there.
void LandmarkTable::go_to(const std::shared_ptr<Job>& job) {
    std::vector<Job*> to_redo;
    for (Job *from = job_.get(), *to = job.get(); from != to;) {
        if (from->depth >= to->depth) {
            undo(*std::exchange(from, from->before.get()));
        } else {
            to_redo.push_back(std::exchange(to, to->before.get()));
        }
    }
    std::for_each(to_redo.rbegin(), to_redo.rend(), [&](Job* next) { redo(*next); });
    job_ = job;
}

void LandmarkTable::forget_unheld_jobs() {
    Job* earliest_held = job_.get();
    for (const Job* job = job_.get(); job->before; job = job->before.get()) {
        earliest_held = job->before.use_count() > 1 ? job->before.get() : earliest_held;
    }
    earliest_held->before.reset();
    earliest_held->overwritten = std::vector<Job::Entry>();
}

} // namespace ebertan::core
