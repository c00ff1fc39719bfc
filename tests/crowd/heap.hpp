// This program's operator new, which the core and the plugins use too. It counts, and fails on request.
#pragma once

#include <cstdint>

namespace ebertan::test {

struct Heap {
    int64_t live_bytes = 0;
    int64_t peak_bytes = 0;
    uint64_t allocations = 0; // asked for, whether granted or not

    // The allocations from the one number up to the other fail.
    uint64_t first_refused = 0;
    uint64_t end_of_refused = 0;
};

// For one thread.
extern Heap heap;

} // namespace ebertan::test
