#pragma once

#include "ground/paths/pathfinder.hpp"

#include <memory>

namespace ebertan::core {

// The scenario's movers. Each gets its graph when it is first used.
class Movers {
public:
    struct State {
        struct Mover {
            CostChanges costs;
            bool has_npcs = false;
            std::optional<Pathfinder::State> paths;
        };

        std::vector<Mover> movers;
        std::vector<uint32_t> order;
        size_t last_worked_on = 0;
        Hash cost_changes;
    };

    explicit Movers(const Terrain& terrain) : terrain_(terrain) {}

    // Adds those that are new, and drops those past the end. The rest must be as they were.
    void define(std::span<const MoverDefinition> definitions);
    // The mover joins this run. One that joined a run that was undone counts from when it joins again.
    void enlist(uint32_t mover);
    [[nodiscard]] std::span<const uint32_t> enlisted() const { return order_; }

    // A mover's definition, and the graph and tables that were made by it, if any were.
    struct Edition {
        MoverDefinition definition;
        std::unique_ptr<Pathfinder> paths = nullptr;
    };

    // Exchanges that with the one at work. The costs that play has changed stay.
    void exchange(uint32_t mover, Edition& other);

    // It must price cells as any hook did that the mover has been used with.
    void set_hook(uint32_t mover, CostHook hook) { movers_[mover].hook = std::move(hook); }

    Pathfinder& use(uint32_t mover);
    // Only the movers of NPCs draw on their budget, or a game's question about another would change the world.
    // Fast tables that a load has not built are begun now.
    void keep_ready(uint32_t mover, PathAlgorithm algorithm) {
        movers_[mover].has_npcs = true;
        use(mover).wants.portals |= algorithm == PathAlgorithm::Fast;
    }

    [[nodiscard]] bool is_in_use(uint32_t mover) const { return movers_[mover].paths != nullptr; }
    // Only for a mover that is in use.
    [[nodiscard]] const Pathfinder& operator[](uint32_t mover) const { return *movers_[mover].paths; }

    // After the terrain has been edited there.
    void refresh(const Area& area);
    void set_cost(uint32_t mover, TerrainKind kind, float cost);
    // After those, before any is asked what can be reached. `use` does it too.
    void catch_up();

    [[nodiscard]] bool has_table_work() const;
    // The movers take turns.
    uint64_t work_on_tables(uint64_t budget);
    // Where the next turn is counted from, among those who have joined.
    void set_last_worked_on(size_t place) { last_worked_on_ = place; }

    [[nodiscard]] size_t bytes() const;
    [[nodiscard]] uint64_t hash() const { return cost_changes_.value(); }

    void copy_to(State& copy) const;
    // First `undo` for each area whose terrain has been put back.
    void undo(const Area& area);
    void restore(const State& earlier);

    // Throws Unreadable.
    [[nodiscard]] uint32_t saved_as(const std::string& name) const;
    // Reading must come before any is used.
    void transfer_costs(Archive& archive);
    // After the costs.
    void transfer_tables(Archive& archive);

private:
    struct Mover {
        MoverDefinition definition;
        CostHook hook = nullptr;
        CostChanges costs = {};
        std::unique_ptr<Pathfinder> paths = nullptr;
        bool has_npcs = false;

        [[nodiscard]] bool has_table_work() const { return has_npcs && paths && paths->has_table_work(); }
    };

    const Terrain& terrain_;
    std::vector<Mover> movers_;
    std::vector<uint32_t> order_; // in which they joined
    size_t last_worked_on_ = 0;
    Hash cost_changes_;
};

} // namespace ebertan::core
