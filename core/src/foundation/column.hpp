#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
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

// Plain items that begin as zeros. The system finds their memory as each page is first touched, so that making
// a large one costs no long frame.
template <class Item>
class ZeroedColumn {
public:
    ZeroedColumn() = default;
    explicit ZeroedColumn(size_t count)
        : items_(static_cast<Item*>(std::calloc(count, sizeof(Item)))), size_(count) {
        if (!items_) {
            throw std::bad_alloc();
        }
        prefer_huge_pages(items_.get(), count * sizeof(Item));
    }

    [[nodiscard]] size_t size() const { return size_; }
    Item& operator[](size_t index) { return items_.get()[index]; }
    const Item& operator[](size_t index) const { return items_.get()[index]; }

private:
    struct Free {
        void operator()(Item* items) const { std::free(items); }
    };

    std::unique_ptr<Item, Free> items_;
    size_t size_ = 0;
};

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
