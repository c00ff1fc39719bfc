#pragma once

#include "ground/paths/step_graph.hpp"

#include <map>

namespace ebertan::core {

// What some links are taken to cost, whatever they cost now.
using AssumedCosts = std::map<Link, Cost>;

// A graph as a landmark table takes it to be, which edits do not change under a search. A one-way step counts
// both ways, so that one entry bounds trips both to and from a landmark.
struct AssumedGraph {
    const StepGraph& real;
    const AssumedCosts& first; // where both list a link, this one holds
    const AssumedCosts& second;
    const std::vector<bool>& may_differ; // by cell, or empty

    [[nodiscard]] Cost cost(Link link) const {
        for (const AssumedCosts* costs : {&first, &second}) {
            if (const auto found = costs->find(link); found != costs->end()) {
                return found->second;
            }
        }
        return real.cost(link);
    }

    // Calls `visit(neighbour, cost)` for each link to a neighbour that `is_wanted`.
    template <class IsWanted, class Visit>
    void for_each_link(CellIndex cell, IsWanted is_wanted, Visit visit) const {
        const bool differs = !may_differ.empty() && may_differ[cell];
        const uint32_t plain = differs ? 0 : real.steps_from(cell);
        const bool has_others = differs || real.mover().climb != real.mover().drop;
        for_each_direction(has_others ? 0xFFU : plain, [&](Direction direction) {
            const CellIndex next = real.neighbour(cell, direction);
            if ((plain >> direction & 1U) != 0) {
                if (is_wanted(next)) {
                    visit(next, real.cost(cell, direction));
                }
            } else if (real.grid().contains(real.grid().cell(cell) + direction_offsets[direction]) &&
                       is_wanted(next)) {
                if (const Cost assumed = cost(real.link(cell, direction)); assumed != unreached) {
                    visit(next, assumed);
                }
            }
        });
    }

    // Of any one of a cell's links; `unreached` if it has none.
    [[nodiscard]] Cost first_cost(CellIndex cell) const {
        Cost found = unreached;
        for_each_link(
            cell, [&](CellIndex /*next*/) { return found == unreached; },
            [&](CellIndex /*next*/, Cost assumed) { found = assumed; });
        return found;
    }
};

} // namespace ebertan::core
