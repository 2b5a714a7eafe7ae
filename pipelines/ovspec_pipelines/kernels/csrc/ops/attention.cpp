// The text is cut into chunks at fixed positions. Each chunk gets a softmax of its own, and the
// results are merged in order. So a chunk's keys and values are read from memory once for many
// queries, and threads can share a long text, with no effect on any bit.
#include "ops/attention.hpp"

#include <cmath>
#include <limits>

#include "ops/parallel.hpp"
#include "ops/scratch.hpp"
#include "x86/simd.hpp"

namespace ovspec {
namespace {

constexpr size_t kChunkTokens = kPrefetchStreams * kBlockTokens;
constexpr size_t kTaskQueries = 96, kTasksPerThread = 8;
constexpr float kMasked = -std::numeric_limits<float>::infinity();

// Some chunks, for some of one KV head's queries, which are numbered by row and then by head.
struct Task {
    size_t sequence, head, first, count;
    size_t oldest;  // slot that any of the queries sees
    size_t chunk, end_chunk;
    size_t partials;  // where its results go, if other tasks have the same queries
};

// One query's attention so far: a peak score, the sum of the weights, and the weighted values.
constexpr size_t kPeak = 0, kSum = 1, kValues = 8;

AVX2 void merge(float* into, const float* part, size_t size) {
    const float peak = std::max(into[kPeak], part[kPeak]);
    const float before = std::exp(into[kPeak] - peak), now = std::exp(part[kPeak] - peak);
    into[kPeak] = peak;
    into[kSum] = into[kSum] * before + part[kSum] * now;
    for (size_t d = kValues; d < kValues + size; ++d) into[d] = into[d] * before + part[d] * now;
}

class Pass {
public:
    Pass(const Attention& a, const KvCache& cache, const std::vector<Sequence>& sequences, Rows q,
         float* y)
        : a_(a), cache_(cache), sequences_(sequences), q_(q), y_(y), sharing_(a.heads / a.kv_heads),
          width_(kValues + cache.value_size) {}

    void run() const {
        const std::vector<Task> whole = tasks();
        std::vector<Task> parts;
        size_t partials = 0;
        if (thread_count() > 1 && whole.size() < kTasksPerThread * thread_count())
            for (const Task& task : whole)
                for (size_t c = task.chunk; c < task.end_chunk; ++c, partials += task.count * width_)
                    parts.push_back({task.sequence, task.head, task.first, task.count, task.oldest,
                                     c, c + 1, partials});
        if (parts.size() <= whole.size())
            return parallel_for(whole.size(), [&](size_t i) { run_task(whole, i, nullptr); });

        thread_local Scratch<float> scratch;
        float* results = scratch.take(partials);
        parallel_for(parts.size(), [&](size_t i) { run_task(parts, i, results + parts[i].partials); });
        parallel_for(whole.size(), [&](size_t i) {
            const Task& task = whole[i];
            const float* part = results;
            for (size_t j = 0; j < i; ++j)
                part += (whole[j].end_chunk - whole[j].chunk) * whole[j].count * width_;
            float* totals = start(task);
            for (size_t c = task.chunk; c < task.end_chunk; ++c)
                for (size_t n = 0; n < task.count; ++n, part += width_)
                    merge(totals + n * width_, part, cache_.value_size);
            finish(task, totals);
        });
        scratch.trim();
    }

private:
    // The slots that hold a chunk's positions, from the start of a block.
    struct Slots {
        size_t first, end;
    };

    std::vector<Task> tasks() const {
        std::vector<Task> found;
        for (size_t s = 0; s < sequences_.size(); ++s) {
            const Sequence& sequence = sequences_[s];
            const size_t queries = sequence.rows * sharing_, count = ceil_div(queries, kTaskQueries);
            for (size_t head = 0; head < a_.kv_heads; ++head)
                for (size_t i = 0; i < count; ++i) {
                    const size_t first = i * queries / count, end = (i + 1) * queries / count;
                    const auto rows = sequence.positions.begin();
                    const auto stop = rows + (end - 1) / sharing_ + 1;
                    const size_t oldest =
                        first_visible(*std::min_element(rows + first / sharing_, stop), a_.window);
                    found.push_back({s, head, first, end - first, oldest, oldest / kChunkTokens,
                                     *std::max_element(rows, stop) / kChunkTokens + 1, 0});
                }
        }
        return found;
    }

    // For the task's queries up to `end_query`.
    Slots slots_of(const Task& task, size_t chunk, size_t end_query) const {
        const Sequence& sequence = sequences_[task.sequence];
        const size_t first = std::max(chunk * kChunkTokens, task.oldest);
        const size_t limit = (chunk + 1) * kChunkTokens;
        size_t rows = sequence.past < limit ? (task.first + end_query - 1) / sharing_ + 1 : 0;
        while (rows && sequence.positions[rows - 1] >= limit) --rows;
        const size_t end = rows ? sequence.past + rows : limit;
        return {first / kBlockTokens * kBlockTokens, std::max(end, first + 1)};
    }

    CacheBlock block_of(const Task& task, size_t slot) const { return cache_.block_of(task.sequence, task.head, slot); }

    // With `partials`, the task has one chunk, and its results are left there to be merged.
    void run_task(const std::vector<Task>& all, size_t index, float* partials) const {
        const Task& task = all[index];
        const size_t groups = ceil_div(task.count, variant()->queries);
        const size_t group_pairs = key_pieces() * kPairPiece;
        const auto first_of = [&](size_t group) { return group * task.count / groups; };
        thread_local Scratch<Pair> query_scratch;
        thread_local Scratch<float> result_scratch;
        Pair* queries = query_scratch.take(groups * group_pairs);
        float scales[kTaskQueries];
        for (size_t g = 0; g < groups; ++g)
            for (size_t n = first_of(g); n < first_of(g + 1); ++n)
                scales[n] = pack_query(task, n, queries + g * group_pairs + (n - first_of(g)) * kPiecePairs);

        float* totals = partials ? nullptr : start(task);
        float* results = partials ? partials : result_scratch.take(task.count * width_);
        for (size_t chunk = task.chunk; chunk < task.end_chunk; ++chunk) {
            const bool last = chunk + 1 == task.end_chunk;
            const Task& next = last ? all[std::min(index + 1, all.size() - 1)] : task;
            const Slots now = slots_of(task, chunk, task.count);
            const Slots ahead = slots_of(next, last ? next.chunk : chunk + 1, next.count);
            // In the time that all the groups take over this chunk, the whole of the next arrives.
            const size_t steps = groups * ceil_div(now.end - now.first, kBlockTokens);
            CachePrefetch keys{{}, 0, 256 * kStrip * sizeof(Pair) / steps}, values = keys;
            for (size_t i = 0; i < kPrefetchStreams; ++i) {
                const CacheBlock block = block_of(next, std::min(ahead.first + i * kBlockTokens, ahead.end - 1));
                keys.blocks[i] = block.keys(), values.blocks[i] = block.values();
            }
            for (size_t g = 0; g < groups; ++g)
                run_group(task, chunk, first_of(g), first_of(g + 1), queries + g * group_pairs,
                          scales + first_of(g), results + first_of(g) * width_, keys, values);
            for (size_t n = 0; totals && n < task.count; ++n)
                merge(totals + n * width_, results + n * width_, cache_.value_size);
        }
        if (totals) finish(task, totals);
    }

    size_t key_pieces() const { return ceil_div(cache_.key_size / 2, kPiecePairs); }

    // Returns its scale.
    float pack_query(const Task& task, size_t n, Pair* to) const {
        const size_t row = sequences_[task.sequence].first + (task.first + n) / sharing_;
        thread_local Scratch<Pair> scratch;
        Pair* pairs = scratch.take(key_pieces() * kPiecePairs);
        const float scale = round_to_pairs(q_[row] + head_of(task, n) * cache_.key_size, cache_.key_size, pairs);
        for (size_t i = 0; i < key_pieces(); ++i) std::copy_n(pairs + i * kPiecePairs, kPiecePairs, to + i * kPairPiece);
        return scale * a_.scale;
    }

    // One chunk, for the task's queries from `first` to `end`, which fit the registers together.
    void run_group(const Task& task, size_t chunk, size_t first, size_t end, const Pair* queries,
                   const float* query_scales, float* results, CachePrefetch& next_keys,
                   CachePrefetch& next_values) const {
        const Variant& kernel = *variant();
        const Slots slots = slots_of(task, chunk, end);
        const size_t blocks = ceil_div(slots.end - slots.first, kBlockTokens), count = end - first;
        thread_local Scratch<float> score_scratch;
        thread_local Scratch<Pair> weight_scratch;
        thread_local Scratch<const Pair*> piece_scratch;
        thread_local Scratch<const float*> scale_scratch;
        float* scores = score_scratch.take(blocks * kScorePiece);
        Pair* weights = weight_scratch.take(blocks * kPairPiece);
        const Pair** values = piece_scratch.take(blocks + key_pieces());
        const Pair** keys = values + blocks;
        const float** value_scales = scale_scratch.take(blocks);

        for (size_t b = 0; b < blocks; ++b) {
            const CacheBlock block = block_of(task, slots.first + b * kBlockTokens);
            values[b] = block.values(), value_scales[b] = block.value_scales();
            for (size_t i = 0; i < key_pieces(); ++i) keys[i] = block.keys() + i * kPiecePairs * kBlockTokens;
            kernel.multiply_cache({count, cache_.key_size / 2, kBlockTokens / kStrip, queries, keys, kBlockTokens,
                                   kStrip, query_scales, block.key_scales(), scores + b * kScorePiece, kBlockTokens},
                                  next_keys);
        }
        // The products prefetch the next keys and values, so memory is free for their scales now.
        for (size_t i = 0; !first && i < kPrefetchStreams; ++i)
            for (size_t back = kScaleChannels * kBlockTokens * sizeof(uint16_t); back; back -= kLineBytes)
                prefetch_far(static_cast<const char*>(next_keys.blocks[i]) - back);
        float weight_scales[kMaxQueries];
        for (size_t n = 0; n < count; ++n) {
            float* own = scores + n * kBlockTokens;
            mask(sequences_[task.sequence], (task.first + first + n) / sharing_, chunk, slots, own);
            const Weighing found = kernel.weigh(own, value_scales, blocks, weights + n * kPiecePairs);
            results[n * width_ + kPeak] = found.peak, results[n * width_ + kSum] = found.sum;
            weight_scales[n] = found.scale;
        }
        kernel.multiply_cache({count, blocks * kPiecePairs, cache_.value_size / kStrip, weights, values, kStrip,
                               kPiecePairs * kStrip, weight_scales, nullptr, results + kValues, width_},
                              next_values);
    }

    // Masks the scores of what a row must not see in this chunk.
    void mask(const Sequence& sequence, size_t row, size_t chunk, Slots slots, float* scores) const {
        const size_t padded = ceil_div(slots.end, kBlockTokens) * kBlockTokens, past = sequence.past;
        const size_t oldest = first_visible(sequence.positions[row], a_.window);
        const size_t end = std::clamp(past + row + 1, slots.first, slots.end);
        // Up to here, a token's slot is its position.
        const size_t regular = sequence.mask ? std::clamp(past, slots.first, end) : end;
        const auto score = [&](size_t slot) -> float& {
            return scores[(slot - slots.first) / kBlockTokens * kScorePiece + slot % kBlockTokens];
        };

        for (size_t slot = slots.first; slot < std::min(oldest, regular); ++slot) score(slot) = kMasked;
        for (size_t slot = regular; slot < end; ++slot) {
            const size_t position = sequence.positions[slot - past];
            if (!sequence.mask[row * sequence.rows + slot - past] || position < oldest ||
                position / kChunkTokens != chunk)
                score(slot) = kMasked;
        }
        for (size_t slot = end; slot < padded; ++slot) score(slot) = kMasked;
    }

    size_t head_of(const Task& task, size_t n) const {
        return task.head * sharing_ + (task.first + n) % sharing_;
    }

    // The task's totals before any chunk. They last until this thread's next call.
    float* start(const Task& task) const {
        thread_local Scratch<float> scratch;
        float* totals = scratch.take(task.count * width_);
        std::fill_n(totals, task.count * width_, 0.f);
        for (size_t n = 0; n < task.count; ++n) {
            float* total = totals + n * width_;
            total[kPeak] = a_.sinks ? a_.sinks[head_of(task, n)] : std::numeric_limits<float>::lowest();
            total[kSum] = a_.sinks ? 1.f : 0.f;
        }
        return totals;
    }

    AVX2 void finish(const Task& task, const float* totals) const {
        for (size_t n = 0; n < task.count; ++n, totals += width_) {
            const size_t row = sequences_[task.sequence].first + (task.first + n) / sharing_;
            float* to = y_ + (row * a_.heads + head_of(task, n)) * cache_.value_size;
            const float inverse = 1 / totals[kSum];
            for (size_t d = 0; d < cache_.value_size; ++d) to[d] = totals[kValues + d] * inverse;
        }
    }

    const Attention& a_;
    const KvCache& cache_;
    const std::vector<Sequence>& sequences_;
    const Rows q_;
    float* const y_;
    const size_t sharing_, width_;  // queries for each KV head; floats in one query's result
};

}  // namespace

void store_kv(const Attention& a, const KvCache& cache, const std::vector<Sequence>& sequences,
              Rows keys, Rows values) {
    parallel_for(a.kv_heads, [&](size_t head) {
        for (size_t s = 0; s < sequences.size(); ++s)
            for (size_t row = 0; row < sequences[s].rows; ++row) {
                const size_t token = sequences[s].first + row;
                cache.store(s, head, sequences[s].past + row, keys[token] + head * cache.key_size,
                            values[token] + head * cache.value_size);
            }
    });
}

void attend(const Attention& a, const KvCache& cache, const std::vector<Sequence>& sequences,
            Rows queries, float* y) {
    Pass(a, cache, sequences, queries, y).run();
}

}  // namespace ovspec
