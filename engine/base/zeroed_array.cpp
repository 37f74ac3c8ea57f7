#include "engine/base/zeroed_array.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace korol {

void prefer_huge_pages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef __linux__
    constexpr std::size_t huge_page = 2 << 20;
    void* start = memory.data();
    std::size_t size = memory.size();
    if (std::align(huge_page, huge_page, start, size) != nullptr)
        madvise(start, size - size % huge_page, MADV_HUGEPAGE);
#endif
}

void release_freed_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace korol
