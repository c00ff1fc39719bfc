// A square of ground around an NPC, as a decision problem: which way to step, when a step may slip.
#pragma once

#include "value_iteration.hpp"

#include <ebertan/plugin.hpp>

#include <numbers>

namespace planner {

// Plain data, for an NPC's memory, and safe whatever bytes a save gives it.
// A value is minus the cost of the rest of the way, in cells of plain ground.
class Window {
public:
    static constexpr int32_t reach = 16; // from its centre to its edge
    static constexpr int32_t side = 2 * reach + 1;
    static constexpr uint32_t cell_count = side * side;

    struct Aim {
        ebertan::Cell goal;
        float way_out; // with the goal outside, any cell of the edge that is this near to it will do
        float caution; // the cost of losing one hp
        EBERTAN_FIELDS(goal, way_out, caution);
    };

    // Starts afresh, around `centre`.
    void open(ebertan::Cell centre, const Aim& aim);

    // Treats a cell as a wall. Call it before any work.
    void close_cell(ebertan::Cell cell);

    // Surveys and then solves, up to `work` cells of either.
    void work_on(ebertan::Npc npc, uint32_t work);

    [[nodiscard]] const Aim& aim() const { return aim_; }
    [[nodiscard]] bool surveyed() const { return surveyed_ >= cell_count; }
    [[nodiscard]] bool treacherous() const { return treacherous_ != 0; } // in the part surveyed so far
    [[nodiscard]] bool ready() const { return surveyed() && (!treacherous() || iteration_.over()); }

    // 0 on the edge, and less outside.
    [[nodiscard]] int64_t depth_of(ebertan::Cell cell) const;

    // The cell to step towards; none where the way ends, or where there is no way. It must be ready.
    [[nodiscard]] std::optional<ebertan::Cell> step_from(ebertan::Cell cell) const;

    // As a DecisionProblem. The choices are the eight directions, and giving up.

    [[nodiscard]] uint32_t choice_count(uint32_t state) const {
        return spots_[state].steps == 0 ? 0 : direction_count + 1;
    }

    [[nodiscard]] bool allows(uint32_t state, uint32_t choice) const {
        return choice == give_up || can_step(state, choice);
    }

    template <class Visit>
    void for_each_outcome(uint32_t state, uint32_t choice, Visit visit) const {
        if (choice == give_up) {
            visit(1.0F, nowhere, 0.0F);
            return;
        }
        const float slip = spots_[state].slip;
        step(state, choice, 1 - 2 * slip, visit);
        if (slip > 0) {
            step(state, (choice + quarter_turn) % direction_count, slip, visit);
            step(state, (choice + 3 * quarter_turn) % direction_count, slip, visit);
        }
    }

private:
    static constexpr uint32_t direction_count = 8;
    static constexpr uint32_t quarter_turn = 2;
    static constexpr std::array<ebertan::Cell, direction_count> directions{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

    // Giving up bounds the values, which would otherwise sink for ever where there is no way.
    static constexpr uint32_t give_up = direction_count;
    static constexpr uint32_t nowhere = cell_count; // the final state that it leads to

    struct Spot {
        float cost = 0;
        float slip = 0;
        float pain = 0;    // the cost of the hp lost by a step onto it
        uint8_t steps = 0; // a bit for each direction; none from a cell where the way ends
        uint8_t closed = 0;
    };

    [[nodiscard]] bool can_step(uint32_t state, uint32_t direction) const {
        return (spots_[state].steps >> direction & 1U) != 0;
    }

    // A slip towards a wall goes nowhere, and takes as long.
    template <class Visit>
    void step(uint32_t state, uint32_t direction, float chance, Visit& visit) const {
        const float length = direction % 2 == 0 ? 1 : std::numbers::sqrt2_v<float>;
        if (!can_step(state, direction)) {
            visit(chance, state, -length * spots_[state].cost);
            return;
        }
        const auto offset = static_cast<uint32_t>(directions[direction].z * side + directions[direction].x);
        const uint32_t next = std::min(state + offset, nowhere);
        visit(chance, next, -length * (spots_[state].cost + spots_[next].cost) / 2 - spots_[next].pain);
    }

    [[nodiscard]] uint32_t state_of(ebertan::Cell cell) const;
    [[nodiscard]] ebertan::Cell cell_of(uint32_t state) const;
    void survey(ebertan::Npc npc, uint32_t state);

    ebertan::Cell centre_{};
    Aim aim_{};
    uint32_t surveyed_ = 0;
    uint8_t treacherous_ = 0;
    ValueIteration iteration_;
    std::array<Spot, cell_count + 1> spots_{};
    std::array<float, cell_count + 1> values_{};
    EBERTAN_FIELDS(centre_, aim_, surveyed_, treacherous_, iteration_, spots_, values_);
};

} // namespace planner
