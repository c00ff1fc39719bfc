#include "planner/value_iteration.hpp"

#include <doctest/doctest.h>

#include <array>
#include <functional>
#include <string>

namespace planner {
namespace {

// Russell and Norvig, Artificial Intelligence: A Modern Approach, chapter 17. States run by rows, top first.
struct GridWorld {
    static constexpr int width = 4;
    static constexpr int depth = 3;
    static constexpr uint32_t heaven = 3;
    static constexpr uint32_t wall = 5;
    static constexpr uint32_t hell = 7;

    using Values = std::array<float, size_t{width} * depth>;
    static constexpr Values start{0, 0, 0, 1, 0, 0, 0, -1};

    static uint32_t choice_count(uint32_t state) {
        return state == heaven || state == wall || state == hell ? 0 : 4;
    }
    static bool allows(uint32_t /*state*/, uint32_t /*choice*/) { return true; }

    template <class Visit>
    static void for_each_outcome(uint32_t state, uint32_t choice, Visit visit) {
        visit(0.8F, moved(state, choice), -0.04F);
        visit(0.1F, moved(state, (choice + 1) % 4), -0.04F);
        visit(0.1F, moved(state, (choice + 3) % 4), -0.04F);
    }

    // North, east, south or west.
    static uint32_t moved(uint32_t state, uint32_t direction) {
        const int x = static_cast<int>(state) % width + std::array{0, 1, 0, -1}[direction];
        const int z = static_cast<int>(state) / width + std::array{-1, 0, 1, 0}[direction];
        const auto next = static_cast<uint32_t>(z * width + x);
        return x < 0 || x >= width || z < 0 || z >= depth || next == wall ? state : next;
    }
};

GridWorld::Values solved(uint64_t slice = ValueIteration::unlimited) {
    GridWorld::Values values = GridWorld::start;
    for (ValueIteration iteration; !iteration.over();) {
        iteration.advance(GridWorld{}, values, 1e-6F, slice);
    }
    return values;
}

TEST_CASE("the solver gives the published values of the 4 by 3 grid world") {
    const GridWorld::Values published{0.812F, 0.868F, 0.918F, 1,  //
                                      0.762F, 0,      0.660F, -1, //
                                      0.705F, 0.655F, 0.611F, 0.388F};
    const GridWorld::Values values = solved();
    for (size_t state = 0; state < values.size(); ++state) {
        INFO("state ", state, " is ", values[state]);
        CHECK(std::abs(values[state] - published[state]) < 0.0005F);
    }
}

TEST_CASE("its policy goes the long way round the pit") {
    const GridWorld::Values values = solved();
    std::string policy;
    for (uint32_t state = 0; state < values.size(); ++state) {
        const auto best = decide(GridWorld{}, values, state);
        policy += best ? "^>v<"[best->choice] : '.';
    }
    CHECK(policy == ">>>.^.^.^<<<");
}

TEST_CASE("solving in slices of any size gives the same bits") {
    for (const uint64_t slice : {1U, 5U, 12U, 100U}) {
        CHECK(solved(slice) == solved());
    }
}

TEST_CASE("a problem whose values never settle still ends") {
    struct Treadmill {
        static uint32_t choice_count(uint32_t /*state*/) { return 1; }
        static bool allows(uint32_t /*state*/, uint32_t /*choice*/) { return true; }
        static void for_each_outcome(uint32_t state, uint32_t /*choice*/,
                                     const std::function<void(float, uint32_t, float)>& visit) {
            visit(1, state, -1);
        }
    };
    std::array<float, 1> values{};
    ValueIteration iteration;
    iteration.advance(Treadmill{}, values, 0.1F);
    CHECK(iteration.sweeps() == ValueIteration::most_sweeps);
}

} // namespace
} // namespace planner
