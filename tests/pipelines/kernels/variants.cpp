// Lets a test call each variant of the kernel on one tile.
#include <vector>

#include "x86/tiles.hpp"

extern "C" void multiply(int variant, int bits, int inputs, int group, int count,
                         const uint8_t* tile, const float* x, float* y) {
    using namespace ovspec;
    const Layout layout{size_t(bits), size_t(inputs), size_t(group)};
    const size_t tokens = count;
    std::vector<uint8_t> values(tokens * layout.token_bytes());
    std::vector<BlockHeader> headers(tokens * layout.blocks());
    std::vector<float> sums(tokens * layout.groups());
    const Panel panel{tokens, values.data(), headers.data(), sums.data()};
    for (size_t token = 0; token < tokens; ++token) quantise(layout, x + token * inputs, panel, token);
    const Variant* variants[] = {&kAvx2, &kAvxVnni, &kAvx512Vnni};
    variants[variant]->multiply(layout, tile, panel, {tile, 0}, y);
}
