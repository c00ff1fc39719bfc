// Boost.Graph as its manual shows it: an adjacency_list, astar_search, and a visitor that throws at the goal.
#include "method.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/astar_search.hpp>

namespace ebertan::bench {
namespace {

using namespace core;

using ListGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                                        boost::property<boost::edge_weight_t, double>>;

struct GoalReached : std::exception {};

struct StopAtGoal : boost::default_astar_visitor {
    StopAtGoal(size_t vertex, uint32_t& count) : goal(vertex), expanded(&count) {}

    void examine_vertex(size_t vertex, const ListGraph& /*graph*/) const {
        if (vertex == goal) {
            throw GoalReached();
        }
        ++*expanded;
    }

    size_t goal;
    uint32_t* expanded;
};

// Its weights are the StepGraph's whole numbers, so that rounding never makes it open a node twice.
class Textbook : public Method {
public:
    explicit Textbook(const Workload& workload)
        : rules_(workload.graph), graph_(rules_.grid().cell_count()), parents_(rules_.grid().cell_count()),
          costs_(parents_.size()), ranks_(parents_.size()), colours_(parents_.size()) {
        for (CellIndex cell = 0; cell < parents_.size(); ++cell) {
            for_each_direction(rules_.steps_from(cell), [&](Direction direction) {
                boost::add_edge(cell, rules_.neighbour(cell, direction),
                                static_cast<double>(rules_.cost(cell, direction)), graph_);
            });
        }
    }

    uint32_t find(const Trip& trip, Steps& steps) override {
        const auto cell_of = [this](size_t vertex) {
            return rules_.grid().cell(static_cast<CellIndex>(vertex));
        };
        const auto estimate = [&](size_t vertex) {
            return static_cast<double>(rules_.least_cost(cell_of(vertex), trip.to));
        };
        const size_t goal = rules_.grid().index(trip.to);
        uint32_t expanded = 0;
        steps.clear();
        try {
            boost::astar_search(graph_, rules_.grid().index(trip.from), estimate,
                                boost::predecessor_map(parents_.data())
                                    .distance_map(costs_.data())
                                    .rank_map(ranks_.data())
                                    .color_map(colours_.data())
                                    .visitor(StopAtGoal(goal, expanded)));
        } catch (const GoalReached&) {
            for (size_t vertex = goal; parents_[vertex] != vertex; vertex = parents_[vertex]) {
                steps.push_back(direction_of(cell_of(vertex) - cell_of(parents_[vertex])));
            }
        }
        return expanded;
    }

private:
    const StepGraph& rules_;
    ListGraph graph_;
    std::vector<size_t> parents_;
    std::vector<double> costs_;
    std::vector<double> ranks_;
    std::vector<boost::default_color_type> colours_;
};

} // namespace

std::unique_ptr<Method> prepare_textbook(const Workload& workload) {
    return prepare<Textbook>(workload);
}

} // namespace ebertan::bench
