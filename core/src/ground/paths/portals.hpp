#pragma once

#include "foundation/copy_on_write.hpp"
#include "foundation/parallel_for.hpp"
#include "ground/paths/portal_landmarks.hpp"

namespace ebertan::core {

class Archive;

// The table of each cluster, for quick paths that may cost a few percent more. A table follows from the ground
// near its tile alone, so all that is saved is which are stale: their work has yet to be paid for.
class Portals {
    struct Debts {
        bool is_begun = false; // until then all are stale
        StaleClusters stale;
        uint32_t paid = 0;         // for the next of those
        float usual_surcharge = 0; // as of when none was last stale

        // An edit drops these. They are begun again once searches without them have cost as much as they do.
        uint64_t unguided_work = 0;
        std::shared_ptr<PortalLandmarks> landmarks = nullptr; // it may be further on than has been paid for
        uint64_t paid_for_landmarks = 0;
        bool has_landmarks = false;
    };

public:
    using State = CopyOnWrite<Debts>;

    explicit Portals(const StepGraph& graph) : graph_(graph), clusters_(graph.grid()) {}

    [[nodiscard]] const StepGraph& graph() const { return graph_; }
    [[nodiscard]] const Clusters& clusters() const { return clusters_; }

    [[nodiscard]] bool is_begun() const { return state_->is_begun; }
    [[nodiscard]] bool all_fresh() const { return is_begun() && state_->stale.empty(); }
    [[nodiscard]] bool ready() const { return all_fresh() && (state_->has_landmarks || !wants_landmarks()); }
    [[nodiscard]] bool is_stale(uint32_t cluster) const { return !is_begun() || state_->stale.has(cluster); }

    // Only of one that is not stale.
    const TileTable& table(uint32_t cluster) {
        if (tables_[cluster].work == 0) {
            work_on(cluster, UINT64_MAX);
        }
        return tables_[cluster];
    }

    // What a cell of a long trip costs where the going is good. It guides searches, and is no bound.
    [[nodiscard]] float usual_surcharge() const { return state_->usual_surcharge; }

    // Null unless they are ready.
    [[nodiscard]] const PortalLandmarks* landmarks() const {
        return state_->has_landmarks ? state_->landmarks.get() : nullptr;
    }
    void count_search(uint64_t work);

    // After each refresh of the graph.
    void changed(const GraphChange& change);

    // Each spends up to `budget`, and returns how much.
    uint64_t work_on_tables(uint64_t budget);
    uint64_t work_until_fresh(uint32_t cluster, uint64_t budget);

    void build_all(const ParallelFor& threads);
    // After `transfer` has read: makes all that had been paid for.
    void catch_up(const ParallelFor& threads);

    [[nodiscard]] size_t bytes() const;

    [[nodiscard]] const State& state() const { return state_; }
    // First `undone` for each change that takes the graph back to what it was.
    void undone(const GraphChange& change);
    void restore(const State& earlier);

    void transfer(Archive& archive);

private:
    static constexpr uint32_t no_cluster = UINT32_MAX;

    template <class Visit>
    void for_each_spoilt_by(const GraphChange& change, Visit visit) const;
    void begin();
    void make_paid_tables(const ParallelFor& threads);
    void work_on(uint32_t cluster, uint64_t work);
    uint64_t pay_for_next(uint64_t budget);
    void find_usual_surcharge();
    [[nodiscard]] bool wants_landmarks() const {
        return state_->unguided_work >= PortalLandmarks::usual_work(clusters_);
    }
    uint64_t pay_for_landmarks(uint64_t budget);

    const StepGraph& graph_;
    Clusters clusters_;
    State state_;
    std::vector<TileTable> tables_; // one that is made is true to the graph, whether or not it is paid for
    bool may_lack_tables_ = true;
    std::unique_ptr<TileDraft> draft_;
    uint32_t drafted_ = no_cluster;
};

} // namespace ebertan::core
