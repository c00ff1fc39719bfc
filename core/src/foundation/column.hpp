#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace ebertan::core {

// Where the system has them. Scattered reads of a large array otherwise spend much of their time on page
// tables.
void prefer_huge_pages(void* memory, size_t bytes) noexcept;

template <class Item>
struct ColumnAllocator {
    using value_type = Item;

    ColumnAllocator() = default;
    template <class Other>
    explicit ColumnAllocator(const ColumnAllocator<Other>& /*other*/) {}

    Item* allocate(size_t count) {
        Item* items = std::allocator<Item>().allocate(count);
        prefer_huge_pages(items, count * sizeof(Item));
        return items;
    }
    void deallocate(Item* items, size_t count) { std::allocator<Item>().deallocate(items, count); }

    bool operator==(const ColumnAllocator&) const = default;
};

// An item for each NPC, or for each cell.
template <class Item>
using Column = std::vector<Item, ColumnAllocator<Item>>;

// Starts to bring an item into the cache.
template <class Item>
void prefetch([[maybe_unused]] const Item& item) {
#ifdef __GNUC__
    constexpr size_t cache_line = 64;
    const char* first = reinterpret_cast<const char*>(&item);
    __builtin_prefetch(first);
    for (size_t offset = cache_line; offset < sizeof(Item); offset += cache_line) {
        __builtin_prefetch(first + offset);
    }
    if constexpr (sizeof(Item) > alignof(Item)) {
        __builtin_prefetch(first + sizeof(Item) - 1);
    }
    __asm__ volatile(""); // or GCC takes a function that only prefetches for one that does nothing
#endif
}

} // namespace ebertan::core
