// e^x for any set of instructions. The file that includes this defines VARIANT as its target.
#pragma once

#include "x86/simd.hpp"

namespace ovspec {
namespace {

// Exactly zero below -60, so that no later product is subnormal, which would be slow.
template <class Ops>
VARIANT inline typename Ops::Floats exponential(typename Ops::Floats given) {
    const auto floor = Ops::splat(-60.f);
    auto x = Ops::min(Ops::splat(60.f), Ops::max(floor, given));
    // Adding 1.5 * 2^23 rounds to an integer and leaves it in the low bits, with the bias of 127.
    const auto rounder = Ops::splat(12582912.f + 127);
    const auto biased = Ops::fma(x, Ops::splat(1.44269504f), rounder);
    x = Ops::fma(Ops::sub(biased, rounder), Ops::splat(-0.693147182f), x);
    auto series = Ops::splat(1.f / 720);
    constexpr float terms[] = {1.f / 120, 1.f / 24, 1.f / 6, 1.f / 2, 1.f, 1.f};
    UNROLL for (const float term : terms) series = Ops::fma(series, x, Ops::splat(term));
    return Ops::zero_below(given, floor, Ops::mul(series, Ops::low_bits_as_exponent(biased)));
}

}  // namespace
}  // namespace ovspec
