#pragma once

#include "foundation/parallel_for.hpp"
#include "foundation/stopwatch.hpp"

#include <array>

namespace ebertan::core {

enum class Phase : uint8_t { Inputs, Locate, Post, Look, Think, Plan, Search, Act, Settle };

// The time that each part of the tick has taken.
class Profile {
public:
    static constexpr std::array names{"inputs", "locate", "post", "look",  "think",
                                      "plan",   "search", "act",  "settle"};

    explicit Profile(const ParallelFor& threads) : threads_(threads) {}

    template <class Work>
    void time(Phase phase, Work work) {
        const Trace::Span traced = threads_.span(names[static_cast<size_t>(phase)]);
        const Stopwatch stopwatch(nanoseconds[static_cast<size_t>(phase)]);
        work();
    }

    std::array<uint64_t, names.size()> nanoseconds{};
    uint64_t table_nanoseconds = 0; // at the load

private:
    const ParallelFor& threads_;
};

} // namespace ebertan::core
