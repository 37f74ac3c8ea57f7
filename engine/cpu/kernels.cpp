// Compiled once per tier, always with the same compiler flags. A flag such as -mavx2 would let the linker pick an AVX
// copy of a shared inline function for the whole program. Here only the region between the pragmas gets the wider
// instructions, and nothing in it has external linkage. So every shared header must be included above it.

#include "engine/cpu/kernel_prelude.hpp"

#define KOROL_PRAGMA(text) _Pragma(#text)
#if defined(__clang__)
#define KOROL_BEGIN_TARGET(features) \
    KOROL_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define KOROL_END_TARGET KOROL_PRAGMA(clang attribute pop)
#else
#define KOROL_BEGIN_TARGET(features) KOROL_PRAGMA(GCC push_options) KOROL_PRAGMA(GCC target(features))
#define KOROL_END_TARGET KOROL_PRAGMA(GCC pop_options)
#endif

#if defined(KOROL_AVX512)
KOROL_BEGIN_TARGET("popcnt,bmi,bmi2,avx2,avx512f,avx512vl,avx512dq,avx512bw,avx512vpopcntdq")
#elif defined(KOROL_AVX2)
KOROL_BEGIN_TARGET("popcnt,bmi,bmi2,avx2")
#endif

#include "engine/cpu/hashed_counter.hpp"
#include "engine/cpu/inference.hpp"
#include "engine/cpu/leaf_counter.hpp"

#if defined(KOROL_AVX512) || defined(KOROL_AVX2)
KOROL_END_TARGET
#endif

namespace korol {

extern const Kernels KOROL_KERNELS;
constinit const Kernels KOROL_KERNELS{count_leaves, count_leaves_hashed, evaluate};

}  // namespace korol
