// Asks the processor which variant it can run.
#include "x86/tiles.hpp"

#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif

namespace ovspec {
namespace {

struct Registers {
    uint32_t a, b, c, d;
};

Registers cpuid(int leaf, int subleaf) {
    Registers r{};
#ifdef _MSC_VER
    __cpuidex(reinterpret_cast<int*>(&r), leaf, subleaf);
#else
    __cpuid_count(leaf, subleaf, r.a, r.b, r.c, r.d);
#endif
    return r;
}

// The registers that the operating system saves.
uint32_t saved_state() {
#ifdef _MSC_VER
    return static_cast<uint32_t>(_xgetbv(0));
#else
    uint32_t low, high;
    __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
#endif
}

bool has(uint32_t flags, uint32_t wanted) { return (flags & wanted) == wanted; }

const Variant* best() {
    constexpr uint32_t fma_osxsave_f16c = 1u << 12 | 1u << 27 | 1u << 29, avx2 = 1u << 5;
    constexpr uint32_t avx512_f_bw = 1u << 16 | 1u << 30, avx512_vnni = 1u << 11;
    constexpr uint32_t avx_vnni = 1u << 4, ymm = 0x06, zmm = 0xE6;
    if (cpuid(0, 0).a < 7 || !has(cpuid(1, 0).c, fma_osxsave_f16c)) return nullptr;
    const Registers features = cpuid(7, 0);
    if (!has(features.b, avx2) || !has(saved_state(), ymm)) return nullptr;
    if (has(features.b, avx512_f_bw) && has(features.c, avx512_vnni) && has(saved_state(), zmm))
        return &kAvx512Vnni;
    return features.a >= 1 && has(cpuid(7, 1).a, avx_vnni) ? &kAvxVnni : &kAvx2;
}

}  // namespace

const Variant* variant() {
    static const Variant* const chosen = best();
    return chosen;
}

bool has_amx() {
    constexpr uint32_t amx_int8 = 1u << 25, tiles = 0x60000;
    return variant() && has(cpuid(7, 0).d, amx_int8) && has(saved_state(), tiles);
}

}  // namespace ovspec
