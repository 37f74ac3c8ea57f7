#include "engine/cpu/tier.hpp"

namespace korol {

extern const Kernels baseline_kernels;

#if defined(__x86_64__)

extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;

Tier best_tier() {
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
                        __builtin_cpu_supports("avx512vpopcntdq");
    if (!avx2) return Tier::baseline;
    return avx512 ? Tier::avx512 : Tier::avx2;
}

const Kernels& kernels(Tier tier) {
    if (tier == Tier::baseline) return baseline_kernels;
    return tier == Tier::avx2 ? avx2_kernels : avx512_kernels;
}

#else

Tier best_tier() { return Tier::baseline; }

const Kernels& kernels(Tier /*tier*/) { return baseline_kernels; }

#endif

}  // namespace korol
