// The memory of the whole process.
#pragma once

#include <cstdint>
#include <functional>

namespace ebertan::crowd {

// Calls of malloc and its kin so far, by any library and on any thread.
uint64_t allocation_count();

// The most bytes by which live blocks grow during `work`, which must keep to one thread.
double peak_heap_growth(const std::function<void()>& work);

// Gives the pages that hold no live block back to the system.
void release_free_pages();

struct Memory {
    double heap = 0;     // bytes in live blocks, with malloc's own overhead
    double resident = 0; // bytes in pages, once the free ones have been given back
};

Memory memory_in_use();

} // namespace ebertan::crowd
