// What the compiler's own vector types can say for any width. The file that includes this defines
// VARIANT as its target.
#pragma once

#include <cstring>

#include "x86/simd.hpp"

namespace ovspec {
namespace {

// From and to any address.
template <class T>
VARIANT INLINED T load(const void* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <class T>
VARIANT INLINED void store(void* to, T value) {
    std::memcpy(to, &value, sizeof value);
}

template <class Ops>
VARIANT INLINED typename Ops::Floats floats(typename Ops::Ints v) {
    return __builtin_convertvector(v, typename Ops::Floats);
}

// The integers nearest to `v * factor`, from 0 to 2^22. Adding 2^23 leaves them in the low bits.
template <class Ops>
VARIANT INLINED typename Ops::Ints nearest(typename Ops::Floats v, float factor) {
    return typename Ops::Ints(Ops::fma(v, Ops::splat(factor), Ops::splat(0x1p23f))) - 0x4B000000;
}

template <class Ops>
VARIANT INLINED int32_t sum_of(typename Ops::Ints v) {
    int32_t sum = 0;
    UNROLL for (size_t lane = 0; lane < Ops::kLanes; ++lane) sum += v[lane];
    return sum;
}

}  // namespace
}  // namespace ovspec
