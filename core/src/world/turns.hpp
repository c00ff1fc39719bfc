#pragma once

#include "world/acting.hpp"
#include "world/minds.hpp"

namespace ebertan::core {

// Everyone's turn in the act phase.
class Turns {
public:
    Turns(Systems& systems, Minds& minds) : systems_(systems), minds_(minds) {}

    // On many threads. Those who need a path then join the queue, in NPC order.
    void plan(const ParallelFor& threads);
    void take();

private:
    Systems& systems_;
    Minds& minds_;
    std::vector<Turn> turns_;      // each job's lie at the start of its slice, until they are closed up
    std::vector<uint32_t> counts_; // by job
    size_t count_ = 0;
};

} // namespace ebertan::core
