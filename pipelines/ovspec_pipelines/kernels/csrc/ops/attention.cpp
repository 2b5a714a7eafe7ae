#include "ops/attention.hpp"

#include <limits>

#include "ops/parallel.hpp"
#include "x86/simd.hpp"
#include "x86/tiles.hpp"

namespace ovspec {
namespace {

constexpr size_t kQueries = 6;  // that share one read of the cache
constexpr float kHidden = -std::numeric_limits<float>::infinity();

struct Floats {
    float* data;
    size_t stride;
};

// c[Rows, 8 * Vectors] += a[Rows, depth] times b[depth, 8 * Vectors], adding in order of depth.
// Meanwhile it fetches one line for each step of depth, from `ahead` on.
template <size_t Rows, size_t Vectors>
AVX2 inline void add_product(Floats a, const uint16_t* b, size_t b_stride, size_t depth, Floats c,
                             const uint16_t* ahead) {
    __m256 sums[Rows][Vectors];
    UNROLL for (size_t r = 0; r < Rows; ++r)
        UNROLL for (size_t v = 0; v < Vectors; ++v)
            sums[r][v] = _mm256_loadu_ps(c.data + r * c.stride + 8 * v);
    for (size_t i = 0; i < depth; ++i, b += b_stride) {
        prefetch(ahead + i * 8 * Vectors);
        __m256 cached[Vectors];
        UNROLL for (size_t v = 0; v < Vectors; ++v) cached[v] = load_halves(b + 8 * v);
        UNROLL for (size_t r = 0; r < Rows; ++r) {
            const __m256 weight = _mm256_set1_ps(a.data[r * a.stride + i]);
            UNROLL for (size_t v = 0; v < Vectors; ++v)
                sums[r][v] = _mm256_fmadd_ps(weight, cached[v], sums[r][v]);
        }
    }
    UNROLL for (size_t r = 0; r < Rows; ++r)
        UNROLL for (size_t v = 0; v < Vectors; ++v)
            _mm256_storeu_ps(c.data + r * c.stride + 8 * v, sums[r][v]);
}

// The same for b[depth, width]. `next` is the b of the next call.
template <size_t Rows = kQueries>
AVX2 void add_block(size_t rows, Floats a, const uint16_t* b, size_t depth, size_t width, Floats c,
                    const uint16_t* next) {
    if constexpr (Rows > 1)
        if (rows < Rows) return add_block<Rows - 1>(rows, a, b, depth, width, c, next);
    size_t at = 0;
    if constexpr (Rows <= 2)  // Few rows need more sums in flight.
        for (; at + 32 <= width; at += 32)
            add_product<Rows, 4>(a, b + at, width, depth, {c.data + at, c.stride}, next + at * depth);
    for (; at < width; at += 16)
        add_product<Rows, 2>(a, b + at, width, depth, {c.data + at, c.stride}, next + at * depth);
}

// Turns one row's scores into weights, zero for what it must not see, and returns their sum.
AVX2 float soften(const Span& span, size_t row, float* scores, size_t width) {
    const size_t end = span.past + row + 1;
    const uint8_t* mask = span.mask ? span.mask + row * span.rows : nullptr;
    const auto sees = [&](size_t slot) { return !mask || slot < span.past || mask[slot - span.past]; };
    std::fill(scores + end, scores + width, kHidden);
    for (size_t slot = span.past; mask && slot < end; ++slot)
        if (!sees(slot)) scores[slot] = kHidden;

    __m256 peak = _mm256_set1_ps(kHidden), sums = _mm256_setzero_ps();
    for (size_t i = 0; i < width; i += 8) peak = _mm256_max_ps(peak, _mm256_loadu_ps(scores + i));
    peak = _mm256_set1_ps(largest(peak));
    const size_t gapless = (mask ? span.past : end) / 8 * 8;
    for (size_t i = 0; i < width; i += 8) {
        const __m256 weights = exponential(_mm256_sub_ps(_mm256_loadu_ps(scores + i), peak));
        _mm256_storeu_ps(scores + i, weights);
        if (i < gapless) sums = _mm256_add_ps(sums, weights);
    }
    // A weight's lane follows its position in the text, not its slot in the cache.
    float lanes[8];
    _mm256_storeu_ps(lanes, sums);
    for (size_t slot = gapless, position = gapless; slot < end; ++slot)
        if (sees(slot)) lanes[position++ % 8] += scores[slot];
    return total(_mm256_loadu_ps(lanes));
}

// Some of the queries of one KV head in one span, numbered by row and then by query head.
struct Task {
    const Span* span;
    size_t head, first, count;
};

AVX2 void run(const Heads& heads, const Cache& cache, const Task& task, float scale, float* q) {
    const Span& span = *task.span;
    const size_t size = heads.size, sharing = heads.queries / heads.keys;
    const size_t slots = span.past + (task.first + task.count - 1) / sharing + 1;
    const size_t blocks = ceil_div(slots, kBlockTokens), width = blocks * kBlockTokens;
    const auto at = [&](uint16_t* base, size_t block) {
        return base + span.blocks[block] * cache.block_stride + task.head * size * kBlockTokens;
    };

    thread_local Buffer<float> buffer;
    const Floats queries{buffer.take(kQueries * (2 * size + width)), size};
    const Floats mixes{queries.data + kQueries * size, size};
    const Floats scores{mixes.data + kQueries * size, width};
    std::fill(mixes.data, scores.data + task.count * width, 0.f);
    float* places[kQueries];
    for (size_t i = 0; i < task.count; ++i) {
        const size_t row = span.first + (task.first + i) / sharing;
        places[i] = q + (row * heads.queries + task.head * sharing + (task.first + i) % sharing) * size;
        for (size_t d = 0; d < size; ++d) queries.data[i * size + d] = places[i][d] * scale;
    }

    for (size_t block = 0; block < blocks; ++block)
        add_block(task.count, queries, at(cache.keys, block), size, kBlockTokens,
                  {scores.data + block * kBlockTokens, width},
                  block + 1 < blocks ? at(cache.keys, block + 1) : at(cache.values, 0));
    float sums[kQueries];
    for (size_t i = 0; i < task.count; ++i)
        sums[i] = soften(span, (task.first + i) / sharing, scores.data + i * width, width);
    for (size_t block = 0; block < blocks; ++block)
        add_block(task.count, {scores.data + block * kBlockTokens, width}, at(cache.values, block),
                  std::min(kBlockTokens, slots - block * kBlockTokens), size, mixes,
                  at(cache.values, std::min(block + 1, blocks - 1)));

    for (size_t i = 0; i < task.count; ++i)
        for (size_t d = 0; d < size; ++d) places[i][d] = mixes.data[i * size + d] / sums[i];
}

}  // namespace

AVX2 void remember(const Heads& heads, const Cache& cache, const Span& span, size_t row,
                   size_t head, const float* key, const float* value) {
    const size_t slot = span.past + row, token = slot % kBlockTokens;
    const size_t block =
        span.blocks[slot / kBlockTokens] * cache.block_stride + head * heads.size * kBlockTokens;
    for (size_t d = 0; d < heads.size; d += 8) {
        uint16_t halves[8];
        _mm_storeu_si128(reinterpret_cast<__m128i*>(halves),
                         _mm256_cvtps_ph(_mm256_loadu_ps(key + d), _MM_FROUND_TO_NEAREST_INT));
        for (size_t i = 0; i < 8; ++i) cache.keys[block + (d + i) * kBlockTokens + token] = halves[i];
        _mm_storeu_si128(reinterpret_cast<__m128i*>(cache.values + block + token * heads.size + d),
                         _mm256_cvtps_ph(_mm256_loadu_ps(value + d), _MM_FROUND_TO_NEAREST_INT));
    }
}

void attend(const Heads& heads, const Cache& cache, const std::vector<Span>& spans, float scale,
            float* q) {
    std::vector<Task> tasks;
    for (const Span& span : spans) {
        const size_t queries = span.rows * heads.queries / heads.keys;
        const size_t parts = ceil_div(queries, kQueries);
        for (size_t head = 0; head < heads.keys; ++head)
            for (size_t part = 0; part < parts; ++part) {
                const size_t first = part * queries / parts;
                tasks.push_back({&span, head, first, (part + 1) * queries / parts - first});
            }
    }
    share(tasks.size(), [&](size_t task) { run(heads, cache, tasks[task], scale, q); });
}

}  // namespace ovspec
