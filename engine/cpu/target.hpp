#pragma once

// A file named kernel.cpp is compiled once per tier, always with the same compiler flags. A flag such as -mavx2 would
// let the linker pick an AVX copy of a shared inline function for the whole program. Only the region between these two
// macros gets the wider instructions, and nothing in it has external linkage. So every shared header must be included
// above it.

#if defined(KOROL_AVX512) || defined(KOROL_AVX2)
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

#define KOROL_PRAGMA(text) _Pragma(#text)
#if defined(KOROL_AVX512)
#define KOROL_BEGIN_TIER KOROL_TARGET("popcnt,bmi,bmi2,avx2,avx512f,avx512vl,avx512dq,avx512bw,avx512vpopcntdq")
#else
#define KOROL_BEGIN_TIER KOROL_TARGET("popcnt,bmi,bmi2,avx2")
#endif

#if !defined(KOROL_AVX512) && !defined(KOROL_AVX2)
#define KOROL_TARGET(features)
#define KOROL_END_TIER
#elif defined(__clang__)
#define KOROL_TARGET(features) \
    KOROL_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define KOROL_END_TIER KOROL_PRAGMA(clang attribute pop)
#else
#define KOROL_TARGET(features) KOROL_PRAGMA(GCC push_options) KOROL_PRAGMA(GCC target(features))
#define KOROL_END_TIER KOROL_PRAGMA(GCC pop_options)
#endif
