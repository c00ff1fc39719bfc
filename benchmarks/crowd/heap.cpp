#include "heap.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <malloc.h>
#include <stdexcept>
#include <unistd.h>

namespace ebertan::crowd {
namespace {

std::atomic<uint64_t> allocations = 0;

struct Growth {
    bool is_watched = false;
    int64_t now = 0;
    int64_t peak = 0;
} growth;

void weigh(void* block, int64_t sign) {
    if (growth.is_watched) {
        growth.now += sign * static_cast<int64_t>(malloc_usable_size(block));
        growth.peak = std::max(growth.peak, growth.now);
    }
}

void* tallied(void* block) {
    weigh(block, 1);
    allocations.fetch_add(1, std::memory_order_relaxed);
    return block;
}

} // namespace

uint64_t allocation_count() {
    return allocations;
}

double peak_heap_growth(const std::function<void()>& work) {
    growth = {.is_watched = true};
    work();
    growth.is_watched = false;
    return static_cast<double>(growth.peak);
}

void release_free_pages() {
    malloc_trim(0);
}

Memory memory_in_use() {
    release_free_pages();
    const struct mallinfo2 heap = mallinfo2();
    double mapped_pages = 0;
    double resident_pages = 0;
    if (!(std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages)) {
        throw std::runtime_error("/proc/self/statm: cannot be read");
    }
    return {static_cast<double>(heap.uordblks + heap.hblkhd),
            resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE))};
}

} // namespace ebertan::crowd

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
#pragma GCC visibility push(default)
extern "C" {

void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* block, size_t size);
void* __libc_memalign(size_t alignment, size_t size);
void __libc_free(void* block);

void free(void* block) noexcept {
    ebertan::crowd::weigh(block, -1);
    __libc_free(block);
}

void* malloc(size_t size) noexcept {
    return ebertan::crowd::tallied(__libc_malloc(size));
}

void* calloc(size_t count, size_t size) noexcept {
    return ebertan::crowd::tallied(__libc_calloc(count, size));
}

void* realloc(void* block, size_t size) noexcept {
    ebertan::crowd::weigh(block, -1);
    return ebertan::crowd::tallied(__libc_realloc(block, size));
}

void* memalign(size_t alignment, size_t size) noexcept {
    return ebertan::crowd::tallied(__libc_memalign(alignment, size));
}

void* aligned_alloc(size_t alignment, size_t size) noexcept {
    return memalign(alignment, size);
}

int posix_memalign(void** block, size_t alignment, size_t size) noexcept {
    *block = memalign(alignment, size);
    return *block == nullptr ? ENOMEM : 0;
}
}
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
