#pragma once

#include "ground/paths/assumed_graph.hpp"
#include "ground/paths/search_nodes.hpp"

#include <memory>

namespace ebertan::core {

class PortalLinks;

// Every cell's cost from a few far-flung cells of its part of the map. It is built and repaired a slice at a
// time, and neither the entries nor the sum of the work depend on how the slices are cut.
class LandmarkTable {
public:
    static constexpr size_t most_landmarks = 16; // in one part
    static constexpr int32_t out_of_range = INT32_MAX;

    struct alignas(64) Row {
        std::array<int32_t, most_landmarks> costs; // shifted right, to fit
    };

    // With the graph, this decides every entry.
    struct Choice {
        int shift = 0;
        std::array<std::vector<CellIndex>, most_landmarks> landmarks; // for each column, a cell of each part

        void transfer(auto& archive) { archive(shift, landmarks); }
    };

    // The building, or one repair. While a snapshot holds an earlier job, the later ones keep what they have
    // overwritten, so that the table can go back and forth among them.
    struct Job {
        struct Entry {
            CellIndex cell;
            uint32_t column;
            int32_t cost;
        };

        Job() = default;
        Job(const Job&) = delete;
        Job& operator=(const Job&) = delete;
        ~Job();

        AssumedCosts opened; // the links that a repair takes in, with what they were assumed to cost before
        uint64_t work = 0;
        bool is_done = false;

        std::shared_ptr<Job> before;
        uint64_t depth = 0;
        std::vector<Entry> overwritten;
        size_t column = 0;
        bool is_searching = false;
    };

    LandmarkTable(uint32_t cell_count, size_t wanted_landmarks)
        : cell_count_(cell_count), wanted_(wanted_landmarks) {}

    // Builds it at once, with landmarks that were chosen before.
    void build(const AssumedGraph& graph, Choice choice);

    // Makes the job one that lowers the entries which these links have made too high. The last must be done.
    void begin_repair(AssumedCosts opened);

    // Until the job is done, or has taken this much work in all.
    void work_until(const AssumedGraph& graph, uint64_t work);
    // Likewise with portals for cells. Such a table is only built, and never repaired.
    void work_until(const PortalLinks& graph, uint64_t work);

    [[nodiscard]] const std::shared_ptr<Job>& job() const { return job_; }
    void go_to(const std::shared_ptr<Job>& job);

    [[nodiscard]] size_t wanted_landmarks() const { return wanted_; }
    [[nodiscard]] const Choice& choice() const { return choice_; }
    [[nodiscard]] const Row& row(CellIndex cell) const { return rows_[cell]; }
    [[nodiscard]] Cost least_cost(const Row& from, const Row& to) const {
        int32_t bound = 0;
        for (size_t column = 0; column < most_landmarks; ++column) {
            bound = std::max(bound, std::abs(from.costs[column] - to.costs[column]));
        }
        return static_cast<Cost>(bound) << choice_.shift;
    }
    [[nodiscard]] size_t bytes() const;

    std::vector<bool> may_differ; // by cell: whether any of its links has ever had an assumed cost

private:
    enum class Stage : uint8_t { Clearing, Seeking, Surveying, Measuring, Built };

    template <class Graph>
    uint64_t build_further(const Graph& graph, uint64_t budget);
    template <class Graph>
    uint64_t clear(const Graph& graph, uint64_t budget);
    template <class Graph>
    void choose_shift(const Graph& graph);
    template <class Graph>
    uint64_t seek_part(const Graph& graph, uint64_t budget);
    template <class Graph>
    uint64_t survey_part(const Graph& graph, uint64_t budget);
    template <class Graph>
    uint64_t measure(const Graph& graph, uint64_t budget);
    void start_from(CellIndex cell);
    void finish_building();

    uint64_t repair_further(const AssumedGraph& graph, uint64_t budget);
    uint64_t start_repair(const AssumedGraph& graph);
    template <class Graph>
    uint64_t lower_entries(const Graph& graph, uint64_t budget);
    void undo(Job& job);
    void redo(Job& job);
    void forget_unheld_jobs();

    uint32_t cell_count_;
    size_t wanted_;
    Choice choice_;
    Column<Row> rows_;
    std::shared_ptr<Job> job_ = std::make_shared<Job>();
    SearchNodes nodes_;
    const Job* searcher_ = nullptr; // whose search the nodes hold

    // How far the building has got.
    Stage stage_ = Stage::Clearing;
    std::vector<bool> surveyed_;
    CellIndex next_cell_ = 0; // where to look for the next part
    uint32_t part_size_ = 0;
    CellIndex farthest_ = 0; // from all of the part's landmarks so far
    int32_t farthest_cost_ = 0;
};

} // namespace ebertan::core
