// What the processor says about the core that the calling thread runs on.
#pragma once

#include <cpuid.h>

#include <cstddef>
#include <cstdint>

namespace ovspec {

struct Registers {
    uint32_t a, b, c, d;
};

// Zeros if the processor has no such leaf.
inline Registers cpuid(uint32_t leaf, uint32_t subleaf) {
    Registers r{};
    __get_cpuid_count(leaf, subleaf, &r.a, &r.b, &r.c, &r.d);
    return r;
}

// The same for the hardware threads of one core.
inline uint32_t core_id() {
    if (const Registers topology = cpuid(0x0B, 0); topology.b) return topology.d >> (topology.a & 31);
    const Registers amd = cpuid(0x8000001E, 0);  // The first Zen cores have only this leaf.
    return (cpuid(1, 0).b >> 24) / ((amd.b >> 8 & 0xFF) + 1);
}

inline size_t second_cache_bytes() { return size_t{cpuid(0x80000006, 0).c >> 16} << 10; }

// Core Ultra's low-power cores are those of a hybrid processor that have no third level of cache.
inline bool is_low_power_core() {
    if (!(cpuid(7, 0).d >> 15 & 1)) return false;
    for (uint32_t cache = 0; cpuid(4, cache).a & 31; ++cache)
        if ((cpuid(4, cache).a >> 5 & 7) == 3) return false;
    return true;
}

}  // namespace ovspec
