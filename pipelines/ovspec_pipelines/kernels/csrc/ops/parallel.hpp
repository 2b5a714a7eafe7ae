// Shares work among the threads of the calling task arena. Inside an inference those are the
// threads that OpenVINO was given.
#pragma once

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <vector>

namespace ovspec {

inline size_t thread_count() { return static_cast<size_t>(tbb::this_task_arena::max_concurrency()); }

// Each thread gets a run of consecutive items, and then helps with the others' runs, since laptops
// mix fast and slow cores.
template <class Work>
void parallel_for(size_t items, const Work& work) {
    struct alignas(64) Run {
        std::atomic<size_t> next;
        size_t end;
    };
    const size_t threads = std::min(thread_count(), items);
    if (threads < 2) {
        for (size_t item = 0; item < items; ++item) work(item);
        return;
    }
    std::vector<Run> runs(threads);
    for (size_t i = 0; i < threads; ++i) {
        runs[i].next = i * items / threads;
        runs[i].end = (i + 1) * items / threads;
    }
    const auto take = [&](size_t thread) {
        for (size_t i = 0; i < threads; ++i) {
            Run& run = runs[(thread + i) % threads];
            for (size_t item; (item = run.next++) < run.end;) work(item);
        }
    };
    // While it waits, this thread must not start another model's pass, which would reuse its buffers.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(size_t{0}, threads, take, tbb::static_partitioner()); });
}

// Scratch memory that is kept between calls, aligned so that threads do not write to one line.
template <class T>
class Scratch {
public:
    // What it held before is lost.
    T* take(size_t size) {
        const size_t lines = size * sizeof(T) / sizeof(Line) + 1;
        if (capacity_ < lines) {
            release();
            lines_.reset(new Line[lines]);
            capacity_ = lines;
        }
        return reinterpret_cast<T*>(lines_.get());
    }

    // Gives back what only an unusually long pass needs.
    void trim() {
        if (capacity_ * sizeof(Line) > kKeptBytes) release();
    }

private:
    static constexpr size_t kKeptBytes = 16 << 20;
    struct alignas(64) Line {
        unsigned char bytes[64];
    };

    void release() {
        lines_.reset();
        capacity_ = 0;
    }

    std::unique_ptr<Line[]> lines_;
    size_t capacity_ = 0;
};

}  // namespace ovspec
