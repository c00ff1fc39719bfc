#pragma once

#include "output/json.hpp"

#include <ebertan/ebertan.hpp>

#include <array>

namespace ebertan::cli {

// How often each of the patrol machine's seven transitions has fired.
class Transitions {
public:
    // Adds those of the last tick.
    void count(const World& world);

    // A list of those that never fired; empty if all did.
    [[nodiscard]] std::string idle() const;

    [[nodiscard]] Json json() const;
    void print() const;

private:
    struct Transition {
        const char* from;
        const char* to;
        uint64_t count = 0;
    };

    std::array<Transition, 7> transitions_{{{"Patrol", "Attack"},
                                            {"Attack", "Patrol"},
                                            {"Attack", "Refill"},
                                            {"Attack", "RunAway"},
                                            {"RunAway", "Refill"},
                                            {"Refill", "Attack"},
                                            {"Refill", "Patrol"}}};
};

} // namespace ebertan::cli
