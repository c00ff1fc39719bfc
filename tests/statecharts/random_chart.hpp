#pragma once

#include "statecharts/chart.hpp"

#include <array>
#include <random>

namespace ebertan::test::charts {

// The same numbers with every standard library.
class Dice {
public:
    explicit Dice(uint32_t seed) : engine_(seed) {}

    size_t below(size_t limit) { return engine_() % limit; }
    bool one_in(size_t count) { return below(count) == 0; }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(items.size())];
    }

private:
    std::mt19937 engine_;
};

inline constexpr std::array event_kinds{"ping", "pong", "bang", "hush"};

// A legal one. Some are flat, and some have more than 64 states.
Chart random_chart(Dice& dice);

} // namespace ebertan::test::charts
