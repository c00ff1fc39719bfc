// Value iteration, for any decision problem whose states and choices are numbered from 0.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

namespace planner {

// `for_each_outcome(state, choice, visit)` calls `visit(chance, next_state, reward)`. Chances that add up to
// less than 1 are a discount. A state with no choice is final, and keeps the value that it starts with.
template <class Problem>
concept DecisionProblem =
    requires(const Problem problem, uint32_t state, uint32_t choice, void (*visit)(float, uint32_t, float)) {
        { problem.choice_count(state) } -> std::convertible_to<uint32_t>;
        { problem.allows(state, choice) } -> std::convertible_to<bool>;
        problem.for_each_outcome(state, choice, visit);
    };

struct Decision {
    uint32_t choice;
    float value;
};

// The first of the best choices; none in a final state.
template <DecisionProblem Problem>
std::optional<Decision> decide(const Problem& problem, std::span<const float> values, uint32_t state) {
    std::optional<Decision> best;
    for (uint32_t choice = 0, count = problem.choice_count(state); choice < count; ++choice) {
        if (!problem.allows(state, choice)) {
            continue;
        }
        float value = 0;
        problem.for_each_outcome(state, choice, [&](float chance, uint32_t next, float reward) {
            value += chance * (reward + values[next]);
        });
        if (!best || value > best->value) {
            best = Decision{choice, value};
        }
    }
    return best;
}

// How far a solution has got. It is plain data of which any bytes are safe, so an NPC's memory can hold one
// that is under way.
class ValueIteration {
public:
    static constexpr uint32_t most_sweeps = 1000;
    static constexpr uint64_t unlimited = std::numeric_limits<uint64_t>::max();

    // Goes on improving `values`, for at most `work` states. It is over once a whole sweep changes no value by
    // more than `tolerance`, or after `most_sweeps`.
    template <DecisionProblem Problem>
    void advance(const Problem& problem, std::span<float> values, float tolerance, uint64_t work = unlimited) {
        const auto count = static_cast<uint32_t>(values.size());
        visited_ = visited_ < count ? visited_ : 0;
        for (; work > 0 && !over(); --work) {
            // Values are used as soon as they are known, so they travel far in the direction of a sweep.
            const uint32_t state = sweeps_ % 2 == 0 ? visited_ : count - 1 - visited_;
            if (const auto best = decide(problem, values, state)) {
                largest_change_ = std::max(largest_change_, std::abs(best->value - values[state]));
                values[state] = best->value;
            }
            if (++visited_ == count) {
                ++sweeps_;
                settled_ = largest_change_ <= tolerance ? 1 : 0;
                visited_ = 0;
                largest_change_ = 0;
            }
        }
    }

    [[nodiscard]] bool over() const { return settled_ != 0 || sweeps_ >= most_sweeps; }
    [[nodiscard]] uint32_t sweeps() const { return sweeps_; }

private:
    uint32_t sweeps_ = 0;
    uint32_t visited_ = 0; // in this sweep
    float largest_change_ = 0;
    uint8_t settled_ = 0;
};

} // namespace planner
