// Splits a product into panels of tokens and tiles of rows.
#include "ops/matmul.hpp"

#include "ops/parallel.hpp"

namespace ovspec {
namespace {

constexpr size_t kPrefetchBytes = 2048;

// Panels of nearly equal size. They stay valid until this thread's next call.
std::vector<Panel> panels_of(const Layout& layout, size_t tokens, const Activations& x) {
    thread_local Buffer<uint8_t> value_buffer;
    thread_local Buffer<BlockHeader> header_buffer;
    thread_local Buffer<float> sum_buffer;
    uint8_t* values = value_buffer.take(tokens * layout.token_bytes());
    BlockHeader* headers = header_buffer.take(tokens * layout.blocks());
    float* sums = sum_buffer.take(tokens * layout.groups());

    std::vector<Panel> panels(ceil_div(tokens, variant()->panel_tokens));
    share(panels.size(), [&](size_t p) {
        const size_t start = p * tokens / panels.size(), end = (p + 1) * tokens / panels.size();
        panels[p] = {end - start, values + start * layout.token_bytes(),
                     headers + start * layout.blocks(), sums + start * layout.groups()};
        thread_local Buffer<float> row;
        for (size_t token = start; token < end; ++token)
            quantise(layout, x(token, row.take(layout.inputs)), panels[p], token - start);
    });
    return panels;
}

void multiply_tile(const Product& product, size_t index, const std::vector<Panel>& panels) {
    const Matrix& matrix = product.matrix;
    const size_t bytes = matrix.layout.tile_bytes();
    const uint8_t* tile = matrix.tiles + index * bytes;
    const size_t rows = std::min(kTileRows, matrix.rows - index * kTileRows);
    float* y = product.y + index * kTileRows;

    // Several panels take turns to fetch the next tile, so that memory is never idle.
    Prefetch ahead{tile + (panels.size() == 1 ? kPrefetchBytes : bytes), ceil_div(64, panels.size())};
    for (const Panel& panel : panels) {
        alignas(64) float results[kMaxPanelTokens][kTileRows];
        variant()->multiply(matrix.layout, tile, panel, ahead, results[0]);
        for (size_t t = 0; t < panel.tokens; ++t, y += matrix.rows) {
            if (product.accumulate)
                for (size_t row = 0; row < rows; ++row) y[row] += results[t][row];
            else if (rows == kTileRows)
                std::copy_n(results[t], kTileRows, y);
            else
                std::copy_n(results[t], rows, y);
        }
        ahead.from += bytes / panels.size();
    }
}

}  // namespace

void matmul(size_t tokens, const Activations& x, const std::vector<Product>& products) {
    // Neighbours with one layout share the quantised activations.
    for (auto first = products.begin(), end = first; tokens && first != products.end(); first = end) {
        const Layout& layout = first->matrix.layout;
        size_t tiles = 0;
        for (; end != products.end() && end->matrix.layout == layout; ++end)
            tiles += end->matrix.tile_count();
        const std::vector<Panel> panels = panels_of(layout, tokens, x);
        share(tiles, [&](size_t tile) {
            auto product = first;
            for (; tile >= product->matrix.tile_count(); ++product)
                tile -= product->matrix.tile_count();
            multiply_tile(*product, tile, panels);
        });
    }
}

}  // namespace ovspec
