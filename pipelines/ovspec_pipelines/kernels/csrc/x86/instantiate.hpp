// Makes a variant from a struct of its instructions. VARIANT must be defined as their target.
#pragma once

#include "x86/attend.hpp"
#include "x86/multiply.hpp"

namespace ovspec {
namespace {

template <class Ops>
constexpr Variant instantiate(const char* name) {
    // Equal panels of a long pass are full or lack one token, and only those two are compiled.
    static_assert(Ops::kLongPass >= (Ops::kTokens - 1) * (Ops::kTokens - 1));
    return {name, Ops::kTokens, Ops::kTiles, multiply<Ops>,
            {Ops::kLongPass, Ops::kTokens, Ops::kTiles, false, unpacked_bytes, unpack<Ops>, multiply_unpacked<Ops>},
            Ops::kQueries, multiply_cache<Ops>, weigh<Ops>};
}

}  // namespace
}  // namespace ovspec
