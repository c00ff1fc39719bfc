#pragma once

#include "ground/paths/flow_field.hpp"

#include <array>
#include <optional>

namespace ebertan::core {

// Notices the goals that many NPCs head for, and keeps a flow field for each of a few.
class SharedGoals {
public:
    explicit SharedGoals(const StepGraph& graph) : graph_(&graph) {}

    void count(Cell goal);

    // Null unless the goal is in demand.
    FlowField* field_for(Cell goal);

    [[nodiscard]] size_t bytes() const;
    void drop_fields();
    void transfer(Archive& archive);

private:
    struct Demand {
        Cell goal{};
        uint32_t count = 0;
    };

    struct Kept {
        std::optional<FlowField> field;
        uint64_t last_asked = 0;
    };

    Demand& demand_near(Cell goal);

    const StepGraph* graph_;
    std::array<Demand, 256> demands_{}; // by a hash of the goal; goals that meet in one wear each other down
    std::array<Kept, 8> kept_{};
    uint64_t asked_ = 0;
};

} // namespace ebertan::core
