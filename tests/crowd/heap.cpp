#include "heap.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>

#include <malloc.h>

ebertan::test::Heap ebertan::test::heap;

namespace {

constexpr std::align_val_t usual_alignment{alignof(std::max_align_t)};

void* try_to_take(size_t size, std::align_val_t alignment) {
    using ebertan::test::heap;
    const uint64_t number = heap.allocations++;
    void* block = nullptr;
    if ((number >= heap.first_refused && number < heap.end_of_refused) ||
        posix_memalign(&block, static_cast<size_t>(std::max(alignment, usual_alignment)), size) != 0) {
        return nullptr;
    }
    heap.live_bytes += static_cast<int64_t>(malloc_usable_size(block));
    heap.peak_bytes = std::max(heap.peak_bytes, heap.live_bytes);
    return block;
}

void* take(size_t size, std::align_val_t alignment) {
    void* block = try_to_take(size, alignment);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    return block;
}

void give_back(void* block) {
    ebertan::test::heap.live_bytes -= static_cast<int64_t>(malloc_usable_size(block));
    std::free(block);
}

} // namespace

// A sanitizer's runtime has its own of each form, so none can be left to call another.
// NOLINTBEGIN(readability-named-parameter)
void* operator new(size_t size) {
    return take(size, usual_alignment);
}
void* operator new[](size_t size) {
    return take(size, usual_alignment);
}
void* operator new(size_t size, std::align_val_t alignment) {
    return take(size, alignment);
}
void* operator new(size_t size, const std::nothrow_t&) noexcept {
    return try_to_take(size, usual_alignment);
}
void operator delete(void* block) noexcept {
    give_back(block);
}
void operator delete(void* block, size_t) noexcept {
    give_back(block);
}
void operator delete[](void* block) noexcept {
    give_back(block);
}
void operator delete[](void* block, size_t) noexcept {
    give_back(block);
}
void operator delete(void* block, std::align_val_t) noexcept {
    give_back(block);
}
void operator delete(void* block, size_t, std::align_val_t) noexcept {
    give_back(block);
}
// NOLINTEND(readability-named-parameter)
