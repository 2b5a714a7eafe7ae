// Cuts a product into panels of tokens and tiles of weights, and shares those among threads.
#include "ops/matmul.hpp"

#include "ops/parallel.hpp"
#include "ops/scratch.hpp"
#include "x86/cpuid.hpp"
#include "x86/simd.hpp"
#include "x86/variant.hpp"

namespace ovspec {
namespace {

constexpr size_t kPrefetchLines = 16;  // in each plane, shared among the tiles in registers
// Unpacked weights stay in L2 while the panels pass by: this much for each panel, if it fits.
constexpr size_t kUnpackedPanelBytes = 64 << 10;
constexpr size_t kItemsPerThread = 16;

// All the rows, quantised for one layout.
struct Quantised {
    Layout layout;
    Scratch<uint8_t> values;
    Scratch<BlockHeader> headers;
    Scratch<float> sums;
    std::vector<Panel> panels;

    // `starts` has each panel's first row, and then the number of rows.
    void prepare(const Layout& wanted, const std::vector<size_t>& starts, const std::vector<bool>& for_amx) {
        layout = wanted;
        const size_t bytes = layout.token_bytes(), blocks = layout.blocks(), groups = layout.groups();
        const Panel all{0, values.take(starts.back() * bytes), headers.take(starts.back() * blocks),
                        sums.take(starts.back() * groups), false};
        panels.clear();
        for (size_t p = 0; p + 1 < starts.size(); ++p)
            panels.push_back({starts[p + 1] - starts[p], all.values + starts[p] * bytes,
                              all.headers + starts[p] * blocks, all.sums + starts[p] * groups, for_amx[p]});
    }
};

// One matrix times the panels of one expert.
struct Job {
    Matrix matrix;
    float* y;
    const Panel* panels;
    size_t panel_count;
    size_t unpacked_tiles;  // in an item of work; 0 if the pass is too short to unpack any
    size_t items, first_item;
    // These take divisions, and an item can be as short as a microsecond.
    size_t stride = matrix.layout.tile_stride(), header_stride = matrix.header_stride();
    size_t plane_stride = matrix.plane_stride();

    const uint8_t* lines(size_t tile) const { return matrix.data + tile * stride; }
    const uint8_t* headers(size_t tile) const { return matrix.data + kPlanes * plane_stride + tile * header_stride; }
};

// Each token's results go to a line of their own, and a store that misses holds up all later ones.
void prefetch_results(const Matrix& matrix, size_t tile, size_t tokens, const float* y) {
    for (size_t t = 0; t < tokens; ++t) prefetch_to_write(y + t * matrix.rows + tile * kTileRows);
}

// Puts one tile's results, [tokens, kTileRows], in their columns of y, [tokens, matrix.rows].
void scatter(const Matrix& matrix, size_t tile, size_t tokens, const float* from, float* y) {
    const size_t row = tile * kTileRows;
    for (size_t t = 0; t < tokens && row < matrix.rows; ++t, from += kTileRows, y += matrix.rows)
        if (row + kTileRows <= matrix.rows) std::copy_n(from, kTileRows, y + row);
        else std::copy_n(from, matrix.rows - row, y + row);
}

// The matrix is cut into as many runs of tiles as fit the registers, so that each is its own
// streams of memory. An item is the next tile of every run.
void run_packed(const Job& job, size_t item) {
    const Variant& kernel = *variant();
    const Matrix& matrix = job.matrix;
    Tiles tiles{{}, {}, job.plane_stride, 0, ceil_div(kLineBytes, job.panel_count)};
    size_t numbers[kMaxTiles];
    for (size_t i = 0; i < kernel.tiles; ++i) {  // A short last run repeats the last tile.
        numbers[i] = std::min(i * job.items + item, matrix.tiles() - 1);
        tiles.lines[i] = job.lines(numbers[i]), tiles.headers[i] = job.headers(numbers[i]);
    }

    float* y = job.y;
    for (size_t p = 0; p < job.panel_count; ++p) {
        const Panel& panel = job.panels[p];
        // Several panels take turns to fetch the next item, so that memory is never idle.
        tiles.ahead = job.panel_count > 1 ? job.stride + p * job.stride / job.panel_count
                                          : ceil_div(kPrefetchLines, kernel.tiles) * kLineBytes;
        for (size_t i = 0; i < kernel.tiles; ++i) prefetch_results(matrix, numbers[i], panel.tokens, y);
        alignas(64) float results[kMaxTiles * kMaxPanelTokens][kTileRows];
        kernel.multiply(matrix.layout, tiles, panel, results[0]);
        for (size_t i = 0; i < kernel.tiles; ++i)
            scatter(matrix, i * job.items + item, panel.tokens, results[i * panel.tokens], y);
        y += panel.tokens * matrix.rows;
    }
}

// An item is consecutive tiles, which are unpacked once for all the panels. Those share the
// fetching of the next item.
void run_unpacked(const Job& job, size_t item) {
    const LongProducts& kernel = variant()->long_products;
    const Matrix& matrix = job.matrix;
    const Layout& layout = matrix.layout;
    const size_t first = item * job.unpacked_tiles, tile_bytes = kernel.tile_bytes(layout);
    const size_t count = std::min(job.unpacked_tiles, ceil_div(matrix.tiles() - first, kernel.tiles) * kernel.tiles);
    thread_local Scratch<uint8_t> scratch;
    uint8_t* unpacked = scratch.take(count * tile_bytes);
    for (size_t i = 0; i < count; ++i) {
        const size_t tile = std::min(first + i, matrix.tiles() - 1);
        constexpr size_t ahead = kPrefetchLines * kLineBytes;
        const Tiles one{{job.lines(tile)}, {job.headers(tile)}, job.plane_stride, ahead, kLineBytes};
        kernel.unpack(layout, one, unpacked + i * tile_bytes);
    }

    WeightPrefetch next{job.lines(first + count), job.plane_stride,
                        ceil_div(kernel.tiles * job.stride, job.panel_count)};
    float* y = job.y;
    for (size_t p = 0; p < job.panel_count; ++p) {
        const Panel& panel = job.panels[p];
        for (size_t at = 0; at < count; at += kernel.tiles, next.lines += next.bytes) {
            for (size_t i = 0; i < kernel.tiles; ++i) prefetch_results(matrix, first + at + i, panel.tokens, y);
            alignas(64) float results[std::max(kAmxTokens, kMaxTiles * kMaxPanelTokens)][kTileRows];
            kernel.multiply(layout, {unpacked + at * tile_bytes, next}, panel, results[0]);
            for (size_t i = 0; i < kernel.tiles; ++i)
                scatter(matrix, first + at + i, panel.tokens, results[i * panel.tokens], y);
        }
        y += panel.tokens * matrix.rows;
    }
}

bool is_long(const ExpertRows& rows) { return rows.count >= variant()->long_products.fewest_tokens; }

size_t tiles_to_unpack(const Matrix& matrix, size_t panels) {
    const LongProducts& kernel = variant()->long_products;
    // Half of L2, but four efficient cores share theirs. A processor with AMX has none of those.
    const size_t most = kernel.on_amx ? 1 << 20 : 384 << 10;
    static const size_t room = std::clamp<size_t>(second_cache_bytes() / 2, 128 << 10, most);
    const size_t fitting = std::min(panels * kUnpackedPanelBytes, room) / kernel.tile_bytes(matrix.layout);
    const size_t wanted = std::min(fitting, matrix.tiles() / (kItemsPerThread * thread_count()));
    return std::max<size_t>(1, wanted / kernel.tiles) * kernel.tiles;
}

}  // namespace

void matmul(const std::vector<ExpertRows>& experts, const Activations& x,
            const std::vector<Product>& products) {
    const Variant& kernel = *variant();
    std::vector<size_t> starts, first_panels;  // An expert's panels are of nearly equal size.
    std::vector<bool> for_amx;
    for (const ExpertRows& rows : experts) {
        first_panels.push_back(starts.size());
        const size_t widest = is_long(rows) ? kernel.long_products.panel_tokens : kernel.panel_tokens;
        const size_t panels = ceil_div(rows.count, widest);
        for (size_t p = 0; p < panels; ++p) starts.push_back(rows.first + p * rows.count / panels);
        for_amx.resize(starts.size(), is_long(rows) && kernel.long_products.on_amx);
    }
    if (starts.empty()) return;
    first_panels.push_back(starts.size());
    starts.push_back(experts.back().first + experts.back().count);

    thread_local std::vector<Quantised> kept;
    if (kept.size() < products.size()) kept.resize(products.size());
    Quantised *const first = kept.data(), *end = first;
    std::vector<Job> jobs;
    size_t items = 0;
    for (const auto& [matrix, y] : products) {
        const Layout& layout = matrix.layout;
        const auto serves = [&](const Quantised& each) { return each.layout.shares_activations_with(layout); };
        Quantised* q = std::find_if(first, end, serves);
        if (q == end) end++->prepare(layout, starts, for_amx);
        for (size_t e = 0; e < experts.size(); ++e) {
            const size_t panels = first_panels[e + 1] - first_panels[e];
            const Matrix own{matrix.data + experts[e].expert * matrix.bytes(), matrix.rows, layout};
            const size_t unpacked = is_long(experts[e]) ? tiles_to_unpack(own, panels) : 0;
            jobs.push_back({own, y + experts[e].first * matrix.rows, &q->panels[first_panels[e]], panels, unpacked,
                            ceil_div(own.tiles(), unpacked ? unpacked : kernel.tiles), items});
            items += jobs.back().items;
        }
    }

    parallel_for(starts.back() - starts.front(), [&](size_t index) {
        const size_t row = starts.front() + index;
        const size_t p = std::upper_bound(starts.begin(), starts.end(), row) - starts.begin() - 1;
        const float* values = x(row);
        for (Quantised* q = first; q != end; ++q) quantise(q->layout, values, q->panels[p], row - starts[p]);
    });
    parallel_for(items, [&](size_t item) {
        const auto starts_later = [](size_t i, const Job& job) { return i < job.first_item; };
        const Job& job = *--std::upper_bound(jobs.begin(), jobs.end(), item, starts_later);
        (job.unpacked_tiles ? run_unpacked : run_packed)(job, item - job.first_item);
    });
    for (Quantised* q = first; q != end; ++q) q->values.trim(), q->headers.trim(), q->sums.trim();
}

}  // namespace ovspec
