#define VARIANT AVX2
#include "x86/instantiate.hpp"
#include "x86/ymm.hpp"

namespace ovspec {
namespace {

struct Avx2 : Ymm {
    VARIANT static Ints add_words(Ints sum, Ints w, Ints x) {
        return _mm256_add_epi32(sum, _mm256_madd_epi16(w, x));
    }
    // Sums of bytes stay int16 for a whole block. They may wrap on the way, but not at the end.
    VARIANT static Ints start_bytes(const BlockHeader& header) {
        return broadcast(word(header.pair_starts));
    }
    VARIANT static Ints add_bytes(Ints sum, Ints w, Ints x) {
        return _mm256_add_epi16(sum, _mm256_maddubs_epi16(w, x));
    }
    VARIANT static Ints finish_bytes(Ints sum) { return _mm256_madd_epi16(sum, _mm256_set1_epi16(1)); }
};

}  // namespace

const Variant kAvx2 = instantiate<Avx2>("avx2");

}  // namespace ovspec
