// Makes a variant from a struct of its instructions. VARIANT must be defined as their target.
#pragma once

#include "x86/attend.hpp"
#include "x86/multiply.hpp"

namespace ovspec {
namespace {

template <class Ops>
constexpr Variant instantiate(const char* name) {
    return {name,          Ops::kTokens,        Ops::kTiles,      Ops::kQueries,
            multiply<Ops>, multiply_cache<Ops>, exponentiate<Ops>};
}

}  // namespace
}  // namespace ovspec
