#include "engine/cpu/tier.hpp"

namespace korol {

Tier best_tier() {
#if defined(__x86_64__)
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
                        __builtin_cpu_supports("avx512vpopcntdq");
    if (avx2) return avx512 ? Tier::avx512 : Tier::avx2;
#endif
    return Tier::baseline;
}

}  // namespace korol
