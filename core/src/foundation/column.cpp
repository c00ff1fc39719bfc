#include "foundation/column.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace ebertan::core {

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] size_t bytes) noexcept {
#ifdef __linux__
    constexpr size_t huge_page = size_t{2} << 20U;
    if (std::align(huge_page, huge_page, memory, bytes) != nullptr) {
        madvise(memory, bytes - bytes % huge_page, MADV_HUGEPAGE);
    }
#endif
}

} // namespace ebertan::core
