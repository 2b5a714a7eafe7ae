#define VARIANT AVX2
#include "x86/multiply.hpp"
#include "x86/ymm.hpp"

namespace ovspec {
namespace {

struct Avx2 : Ymm {
    VARIANT static Ints add_words(Ints sum, Ints w, Ints x) {
        return _mm256_add_epi32(sum, _mm256_madd_epi16(w, x));
    }
    // Sums of bytes stay int16 for a whole block. They may wrap on the way, but not at the end.
    VARIANT static Ints start_bytes(int32_t starts) { return broadcast(starts); }
    VARIANT static Ints add_bytes(Ints sum, Ints w, Ints x) {
        return _mm256_add_epi16(sum, _mm256_maddubs_epi16(w, x));
    }
    VARIANT static Ints finish_bytes(Ints sum) { return add_pairs(sum); }
};

}  // namespace

const Variant kAvx2{"AVX2", Avx2::kTokens, multiply<Avx2>};

}  // namespace ovspec
