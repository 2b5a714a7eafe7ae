// Makes a variant from a struct of its instructions. VARIANT must be defined as their target.
#pragma once

#include "x86/attend.hpp"
#include "x86/multiply.hpp"

namespace ovspec {
namespace {

template <class Ops>
constexpr Variant instantiate(const char* name) {
    // From this many tokens on, equal panels are full or lack one token.
    constexpr size_t fewest = (Ops::kTokens - 1) * (Ops::kTokens - 1);
    return {name, Ops::kTokens, Ops::kTiles, multiply<Ops>,
            {fewest, Ops::kTokens, Ops::kTiles, false, unpacked_bytes, unpack<Ops>, multiply_unpacked<Ops>},
            Ops::kQueries, multiply_cache<Ops>, weigh<Ops>};
}

}  // namespace
}  // namespace ovspec
