#define VARIANT AVX2
#include "x86/instantiate.hpp"
#include "x86/ymm.hpp"

namespace ovspec {
namespace {

struct Avx2 : Ymm {
    static constexpr size_t kLongPass = 40;  // Without VNNI, unpacking competes with the sums for ports.

    VARIANT static Ints add_words(Ints sum, Ints w, Ints x) {
        return PINNED(sum + Ints(_mm256_madd_epi16(__m256i(w), __m256i(x))));
    }
    // Sums of bytes stay int16 for a whole block. They may wrap on the way, but not at the end.
    VARIANT static Ints start_bytes(const BlockHeader& header) {
        return broadcast(ovspec::load<int32_t>(header.pair_starts));
    }
    VARIANT static Ints add_bytes(Ints sum, Ints w, Ints x) {
        return PINNED(Ints(_mm256_add_epi16(__m256i(sum), _mm256_maddubs_epi16(__m256i(w), __m256i(x)))));
    }
    VARIANT static Ints finish_bytes(Ints sum) { return Ints(_mm256_madd_epi16(__m256i(sum), _mm256_set1_epi16(1))); }
};

}  // namespace

const Variant kAvx2 = instantiate<Avx2>("avx2");

}  // namespace ovspec
