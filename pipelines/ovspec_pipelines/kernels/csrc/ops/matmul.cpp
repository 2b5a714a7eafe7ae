// Cuts a product into panels of tokens and tiles of weights, and shares those among threads.
#include "ops/matmul.hpp"

#include "ops/parallel.hpp"
#include "ops/scratch.hpp"
#include "x86/simd.hpp"
#include "x86/variant.hpp"

namespace ovspec {
namespace {

constexpr size_t kPrefetchLines = 16;        // in each plane, shared among the tiles in registers
constexpr size_t kBlockedBytes = 128 << 10;  // of weights, which stay in L2 while panels pass by
// The same for AMX, whose processors have 2 MB of L2: this much for each panel, up to a limit.
constexpr size_t kUnpackedPanelBytes = 64 << 10, kUnpackedBytes = 1 << 20;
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

// One matrix times the panels of one expert. Its tiles are cut into as many runs as fit the
// registers, which on AMX is one, and an item of work is the next `depth` tiles of every run.
struct Job {
    Matrix matrix;
    float* y;
    const Panel* panels;
    size_t panel_count, run_tiles, depth, first_item;
};

// Each token's results go to a line of their own, and a store that misses holds up all later ones.
void prefetch_results(const Matrix& matrix, size_t tile, size_t tokens, const float* y) {
    for (size_t t = 0; t < tokens; ++t) prefetch_far(y + t * matrix.rows + tile * kTileRows);
}

// Puts one tile's results, [tokens, kTileRows], in their columns of y, [tokens, matrix.rows].
void scatter(const Matrix& matrix, size_t tile, size_t tokens, const float* from, float* y) {
    const size_t row = tile * kTileRows;
    for (size_t t = 0; t < tokens && row < matrix.rows; ++t, from += kTileRows, y += matrix.rows)
        if (row + kTileRows <= matrix.rows) std::copy_n(from, kTileRows, y + row);
        else std::copy_n(from, matrix.rows - row, y + row);
}

void run_on_vectors(const Job& job, size_t item) {
    const Variant& kernel = *variant();
    const Matrix& matrix = job.matrix;
    const size_t stride = matrix.layout.tile_stride(), header_stride = matrix.header_stride();
    const size_t first = item * job.depth, depth = std::min(job.depth, job.run_tiles - first);
    const size_t ahead = ceil_div(kPrefetchLines, kernel.tiles) * kLineBytes;
    Tiles tiles{{}, {}, matrix.plane_stride(), ahead, ceil_div(kLineBytes, job.panel_count)};
    const uint8_t* headers = matrix.data + kPlanes * tiles.plane_stride;

    float* y = job.y;
    for (size_t p = 0; p < job.panel_count; ++p) {
        const Panel& panel = job.panels[p];
        for (size_t d = 0; d < depth; ++d) {
            for (size_t i = 0; i < kernel.tiles; ++i) {  // A short last run repeats the last tile.
                const size_t tile = std::min(i * job.run_tiles + first + d, matrix.tiles() - 1);
                tiles.lines[i] = matrix.data + tile * stride;
                tiles.headers[i] = headers + tile * header_stride;
                prefetch_results(matrix, tile, panel.tokens, y);
            }
            // Several panels take turns to fetch the next item, so that memory is never idle.
            if (job.panel_count > 1)
                tiles.ahead = (depth - d) * stride + (p * depth + d) * stride / job.panel_count;
            alignas(64) float results[kMaxTiles * kMaxPanelTokens][kTileRows];
            kernel.multiply(matrix.layout, tiles, panel, results[0]);
            for (size_t i = 0; i < kernel.tiles; ++i)
                scatter(matrix, i * job.run_tiles + first + d, panel.tokens, results[i * panel.tokens], y);
        }
        y += panel.tokens * matrix.rows;
    }
}

// The item's tiles are unpacked once for all the panels, which share the fetching of the next item.
void run_on_amx(const Job& job, size_t item) {
    const Amx& amx = *variant()->amx;
    const Matrix& matrix = job.matrix;
    const Layout& layout = matrix.layout;
    const size_t stride = layout.tile_stride(), plane_stride = matrix.plane_stride();
    const size_t first = item * job.depth, depth = std::min(job.depth, job.run_tiles - first);
    const size_t header_stride = matrix.header_stride(), unpacked = layout.unpacked_tile_bytes();
    const uint8_t* lines = matrix.data + first * stride;
    const uint8_t* headers = matrix.data + kPlanes * plane_stride + first * header_stride;
    thread_local Scratch<int8_t> scratch;
    int8_t* weights = scratch.take(depth * unpacked);
    for (size_t d = 0; d < depth; ++d) amx.unpack(layout, lines + d * stride, plane_stride, weights + d * unpacked);

    WeightPrefetch next{lines + depth * stride, plane_stride, ceil_div(stride, job.panel_count)};
    float* y = job.y;
    for (size_t p = 0; p < job.panel_count; ++p) {
        const Panel& panel = job.panels[p];
        for (size_t d = 0; d < depth; ++d, next.lines += next.bytes) {
            alignas(64) float results[kAmxTokens * kTileRows];
            prefetch_results(matrix, first + d, panel.tokens, y);
            amx.multiply(layout, weights + d * unpacked, headers + d * header_stride, panel, next, results);
            scatter(matrix, first + d, panel.tokens, results, y);
        }
        y += panel.tokens * matrix.rows;
    }
}

// With a single panel, unpacking the weights costs as much as AMX gains.
bool takes_amx(const ExpertRows& rows) { return variant()->amx && rows.count > kAmxTokens; }

size_t depth_of(const Layout& layout, size_t panels, size_t run_tiles, bool amx) {
    if (panels <= 2) return 1;
    const size_t unpacked = std::min(panels * kUnpackedPanelBytes, kUnpackedBytes);
    const size_t fitting = amx ? unpacked / layout.unpacked_tile_bytes()
                               : kBlockedBytes / (variant()->tiles * kPlanes * layout.tile_stride());
    return std::max<size_t>(1, std::min(fitting, run_tiles / (kItemsPerThread * thread_count())));
}

}  // namespace

void matmul(const std::vector<ExpertRows>& experts, const Activations& x,
            const std::vector<Product>& products) {
    std::vector<size_t> starts, first_panels;  // An expert's panels are of nearly equal size.
    std::vector<bool> for_amx;
    for (const ExpertRows& rows : experts) {
        first_panels.push_back(starts.size());
        const size_t panels = ceil_div(rows.count, takes_amx(rows) ? kAmxTokens : variant()->panel_tokens);
        for (size_t p = 0; p < panels; ++p) starts.push_back(rows.first + p * rows.count / panels);
        for_amx.resize(starts.size(), takes_amx(rows));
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
        Quantised* q = std::find_if(first, end, [&](Quantised& each) { return each.layout == layout; });
        if (q == end) end++->prepare(layout, starts, for_amx);
        for (size_t e = 0; e < experts.size(); ++e) {
            const size_t panels = first_panels[e + 1] - first_panels[e];
            const bool amx = takes_amx(experts[e]);
            const size_t run_tiles = ceil_div(matrix.tiles(), amx ? 1 : variant()->tiles);
            jobs.push_back({{matrix.data + experts[e].expert * matrix.bytes(), matrix.rows, layout},
                            y + experts[e].first * matrix.rows, &q->panels[first_panels[e]], panels,
                            run_tiles, depth_of(layout, panels, run_tiles, amx), items});
            items += ceil_div(run_tiles, jobs.back().depth);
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
        (job.panels->for_amx ? run_on_amx : run_on_vectors)(job, item - job.first_item);
    });
    for (Quantised* q = first; q != end; ++q) q->values.trim(), q->headers.trim(), q->sums.trim();
}

}  // namespace ovspec
