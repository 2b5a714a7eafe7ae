#include "threads/team.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "threads/affinity.hpp"
#include "x86/rounding.hpp"

namespace ovspec {
namespace {

using Clock = std::chrono::steady_clock;

// Longer than Python takes between two passes, since waking a thread takes as long as several loops.
constexpr auto kAwake = std::chrono::milliseconds(1);
constexpr int kSpins = 64;  // After so many pauses, a waiting thread offers its core to others.

template <class Condition>
bool spin_for(const Condition& holds) {
    for (int i = 0; i < kSpins; ++i) {
        if (holds()) return true;
        __builtin_ia32_pause();
    }
    std::this_thread::yield();
    return false;
}

}  // namespace

Team::Team(size_t threads, const std::vector<int>& processors) : runs_(std::max<size_t>(threads, 1)) {
    for (size_t thread = 1; thread < size(); ++thread)
        try {
            std::thread([this, thread, processors] {
                keep_to(processors);
                const DefaultRounding rounding;
                serve(thread);
            }).detach();
        } catch (const std::exception&) {
            break;  // The system allows no more threads. Those that exist take the others' runs.
        }
}

void Team::share(size_t items, Work work, const void* context) {
    for (size_t i = 0; i < size(); ++i) {
        runs_[i].next.store((i * items + size() - 1) / size(), std::memory_order_relaxed);
        runs_[i].end = ((i + 1) * items + size() - 1) / size();
    }
    work_ = work, context_ = context;
    ++loop_;
    if (sleepers_) {
        const std::lock_guard lock(mutex_);
        opened_.notify_all();
    }
    take(0);
    ++loop_;
    while (!spin_for([&] { return inside_ == 0; })) continue;
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Team::serve(size_t thread) {
    for (uint64_t loop = 0;;) {
        loop = await_change(loop);
        if (loop % 2 == 0) continue;
        ++inside_;
        if (loop_ == loop) take(thread);
        --inside_;
    }
}

// Returns the next value of `loop_`. Any change counts, so a thread that woke too late for one
// loop stays awake for the next.
uint64_t Team::await_change(uint64_t last) {
    uint64_t loop;
    const auto has_changed = [&] { return (loop = loop_) != last; };
    for (const auto end = Clock::now() + kAwake; Clock::now() < end;)
        if (spin_for(has_changed)) return loop;
    std::unique_lock lock(mutex_);
    ++sleepers_;
    opened_.wait(lock, has_changed);
    --sleepers_;
    return loop;
}

void Team::take(size_t thread) {
    try {
        for (size_t i = 0; i < size(); ++i) {
            Run& run = runs_[(thread + i) % size()];
            if (run.next.load(std::memory_order_relaxed) >= run.end) continue;
            for (size_t item; (item = run.next.fetch_add(1, std::memory_order_relaxed)) < run.end;)
                work_(context_, item);
        }
    } catch (...) {
        const std::lock_guard lock(mutex_);
        failure_ = std::current_exception();
    }
}

}  // namespace ovspec
