// Splits a product into panels of tokens and tiles of rows, and shares the tiles among threads.
#include "matmul.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>

namespace ovspec {
namespace {

constexpr size_t kPrefetchBytes = 2048;
// Below this many panels, quantising takes less time than waking another thread.
constexpr size_t kParallelPanels = 4;

// Quantises x into panels of nearly equal size. They stay valid until this thread's next call.
std::vector<Panel> quantise(const Layout& layout, const float* x, size_t tokens) {
    thread_local std::vector<uint8_t> values;
    thread_local std::vector<float> scales, sums;
    const auto reserve = [](auto& buffer, size_t size) {
        if (buffer.size() < size) buffer.resize(size);
    };
    reserve(values, tokens * layout.token_bytes());
    reserve(scales, tokens * layout.blocks());
    reserve(sums, tokens * layout.groups());

    std::vector<Panel> panels(ceil_div(tokens, avx2::panel_tokens(layout.bits)));
    const auto start = [&](size_t p) { return p * tokens / panels.size(); };
    for (size_t p = 0; p < panels.size(); ++p)
        panels[p] = {start(p + 1) - start(p), &values[start(p) * layout.token_bytes()],
                     &scales[start(p) * layout.blocks()], &sums[start(p) * layout.groups()]};

    const auto fill = [&](size_t p) {
        avx2::quantise(layout, x + start(p) * layout.inputs, panels[p]);
    };
    if (panels.size() < kParallelPanels)
        for (size_t p = 0; p < panels.size(); ++p) fill(p);
    else
        tbb::parallel_for(size_t{0}, panels.size(), fill);
    return panels;
}

void multiply_tile(const Layout& layout, const Product& product, size_t index,
                   const std::vector<Panel>& panels) {
    const size_t bytes = layout.tile_bytes();
    const uint8_t* tile = product.tiles + index * bytes;
    const size_t rows = std::min(kTileRows, product.rows - index * kTileRows);
    float* y = product.y + index * kTileRows;

    // Several panels take turns to fetch the next tile, so that memory is never idle.
    Prefetch prefetch{tile + (panels.size() == 1 ? kPrefetchBytes : bytes),
                      ceil_div(64, panels.size())};
    for (const Panel& panel : panels) {
        if (rows == kTileRows) {
            avx2::multiply(layout, tile, panel, prefetch, y, product.rows);
        } else {
            float whole[avx2::panel_tokens(8)][kTileRows];
            avx2::multiply(layout, tile, panel, prefetch, whole[0], kTileRows);
            for (size_t t = 0; t < panel.tokens; ++t)
                std::copy_n(whole[t], rows, y + t * product.rows);
        }
        y += panel.tokens * product.rows;
        prefetch.from += bytes / panels.size();
    }
}

// A thread's run of consecutive tiles, on a cache line of its own.
struct alignas(64) Share {
    std::atomic<size_t> next;
    size_t end;
};

}  // namespace

void matmul(const Layout& layout, const float* x, size_t tokens,
            const std::vector<Product>& products) {
    if (tokens == 0) return;
    const auto tiles_of = [](const Product& product) { return ceil_div(product.rows, kTileRows); };
    size_t tiles = 0;
    for (const Product& product : products) tiles += tiles_of(product);

    const size_t threads = std::min<size_t>(tbb::this_task_arena::max_concurrency(), tiles);
    std::vector<Share> shares(threads);
    for (size_t i = 0; i < threads; ++i) {
        shares[i].next = i * tiles / threads;
        shares[i].end = (i + 1) * tiles / threads;
    }

    // While it waits, this thread must not start another product, which would reuse its panels.
    tbb::this_task_arena::isolate([&] {
        const std::vector<Panel> panels = quantise(layout, x, tokens);
        // A thread that finishes its share helps with the others: laptops mix fast and slow cores.
        const auto work = [&](size_t thread) {
            for (size_t i = 0; i < threads; ++i) {
                Share& share = shares[(thread + i) % threads];
                for (size_t tile; (tile = share.next++) < share.end;) {
                    const Product* product = products.data();
                    for (; tile >= tiles_of(*product); ++product) tile -= tiles_of(*product);
                    multiply_tile(layout, *product, tile, panels);
                }
            }
        };
        tbb::parallel_for(size_t{0}, threads, work, tbb::static_partitioner());
    });
}

}  // namespace ovspec
