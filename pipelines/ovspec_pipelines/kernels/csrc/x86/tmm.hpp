// AMX's eight tile registers, each of up to 16 rows of 64 bytes. GCC's own intrinsics do not say that
// they touch memory, and take no template argument as a register's number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace ovspec::tmm {

// As LDTILECFG reads it.
struct alignas(64) Shapes {
    uint8_t palette = 1, reserved[15] = {};
    uint16_t row_bytes[16] = {};
    uint8_t rows[16] = {};
};

#ifndef OVSPEC_EMULATE

// OpenVINO's own kernels shape the registers too, on the same threads. Shaping is slow; asking is not.
inline void configure(const Shapes& shapes) {
    Shapes now;
    __asm__ volatile("sttilecfg %0" : "=m"(now));
    if (std::memcmp(&now, &shapes, sizeof now)) __asm__ volatile("ldtilecfg %0" : : "m"(shapes));
}

template <int T>
inline void zero() {
    __asm__ volatile("tilezero %%tmm%c0" : : "i"(T));
}

template <int T>
inline void load(const void* from, size_t stride) {
    __asm__ volatile("tileloadd (%0,%1,1), %%tmm%c2" : : "r"(from), "r"(stride), "i"(T) : "memory");
}

template <int T>
inline void store(void* to, size_t stride) {
    __asm__ volatile("tilestored %%tmm%c2, (%0,%1,1)" : : "r"(to), "r"(stride), "i"(T) : "memory");
}

// C += A times B. A holds `Byte`s. A row of B holds four signed bytes for each of C's columns.
template <class Byte, int C, int A, int B>
inline void add_product() {
    if constexpr (std::is_signed_v<Byte>)
        __asm__ volatile("tdpbssd %%tmm%c2, %%tmm%c1, %%tmm%c0" : : "i"(C), "i"(A), "i"(B));
    else
        __asm__ volatile("tdpbusd %%tmm%c2, %%tmm%c1, %%tmm%c0" : : "i"(C), "i"(A), "i"(B));
}

#else  // The same in plain C++, for the tests. SIMDe has no AMX.

inline thread_local Shapes shaped;
inline thread_local int32_t registers[8][16][16];

inline void configure(const Shapes& shapes) { shaped = shapes; }

template <int T>
void zero() {
    std::memset(registers[T], 0, sizeof registers[T]);
}

template <int T>
void load(const void* from, size_t stride) {
    for (size_t row = 0; row < shaped.rows[T]; ++row)
        std::memcpy(registers[T][row], static_cast<const char*>(from) + row * stride, shaped.row_bytes[T]);
}

template <int T>
void store(void* to, size_t stride) {
    for (size_t row = 0; row < shaped.rows[T]; ++row)
        std::memcpy(static_cast<char*>(to) + row * stride, registers[T][row], shaped.row_bytes[T]);
}

template <class Byte, int C, int A, int B>
void add_product() {
    for (size_t row = 0; row < shaped.rows[C]; ++row)
        for (size_t column = 0; column < shaped.row_bytes[C] / 4u; ++column)
            for (size_t k = 0; k < shaped.row_bytes[A]; ++k)
                registers[C][row][column] += reinterpret_cast<const Byte*>(registers[A][row])[k] *
                                             reinterpret_cast<const int8_t*>(registers[B][k / 4])[4 * column + k % 4];
}

#endif

}  // namespace ovspec::tmm
