// Threads that share the items of a loop. A pass has hundreds of loops, some of a few microseconds.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <vector>

namespace ovspec {

// One caller at a time may use a team, and counts as its first thread. A team is never destroyed,
// since Windows cannot wait for a thread while it unloads a library. Idle threads sleep.
class Team {
public:
    using Work = void (*)(const void* context, size_t item);

    // The other threads keep to `processors`, unless that is empty.
    Team(size_t threads, const std::vector<int>& processors);
    ~Team() = delete;

    size_t size() const { return runs_.size(); }

    // Each thread gets a run of consecutive items, and then helps with the others' runs. So a slow
    // core does fewer items, and nobody waits for a thread that is asleep or has no core.
    // If items throw, one of their exceptions is thrown here once the loop has ended.
    void share(size_t items, Work work, const void* context);

private:
    struct alignas(64) Run {
        std::atomic<size_t> next{0};
        size_t end = 0;
    };

    void serve(size_t thread);
    uint64_t await_change(uint64_t last);
    void take(size_t thread);

    std::vector<Run> runs_;
    // Counts the openings and closings of loops, so it is odd while one is open. Only then may
    // another thread read the loop's fields, and it is counted in `inside_` while it does.
    alignas(64) std::atomic<uint64_t> loop_{0};
    Work work_ = nullptr;
    const void* context_ = nullptr;
    alignas(64) std::atomic<size_t> inside_{0};
    alignas(64) std::atomic<size_t> sleepers_{0};
    std::mutex mutex_;
    std::condition_variable opened_;
    std::exception_ptr failure_;
};

}  // namespace ovspec
