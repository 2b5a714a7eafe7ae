// Checks of the kernel's threads. test_threads.py builds this and names one check in each run.
#include <algorithm>
#include <cassert>
#include <chrono>
#include <map>
#include <stdexcept>
#include <string>
#include <thread>

#include "ops/parallel.hpp"

using namespace ovspec;

// Loops of every size, some after the threads have fallen asleep.
void each_item_runs_once() {
    for (size_t loop = 0; loop < 3000; ++loop) {
        std::vector<int> runs(loop % 67);
        parallel_for(runs.size(), [&](size_t item) { ++runs[item]; });
        assert(std::count(runs.begin(), runs.end(), 1) == static_cast<long>(runs.size()));
        if (loop % 100 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(3));
    }
}

// The thread that takes one item is held until all others are done, so its run must be taken from it.
void a_slow_thread_is_relieved() {
    constexpr size_t items = 400;
    for (const size_t held : {size_t{0}, items / 2, items - 30}) {
        std::this_thread::sleep_for(std::chrono::milliseconds(3));
        std::atomic<size_t> done{0};
        parallel_for(items, [&](size_t item) {
            while (item == held && done < items - 1) std::this_thread::yield();
            ++done;
        });
        assert(done == items);
    }
}

void a_failure_reaches_the_caller() {
    for (size_t failing = 0; failing < 64; ++failing) {
        std::string message;
        try {
            parallel_for(64, [&](size_t item) {
                if (item == failing) throw std::runtime_error(std::to_string(item));
            });
        } catch (const std::runtime_error& error) {
            message = error.what();
        }
        assert(message == std::to_string(failing));
        parallel_for(64, [](size_t) {});
    }
}

int main(int, char** arguments) {
    const std::map<std::string, void (*)()> checks{{"each item runs once", each_item_runs_once},
                                                   {"a slow thread is relieved", a_slow_thread_is_relieved},
                                                   {"a failure reaches the caller", a_failure_reaches_the_caller}};
    current_team = new Team(std::stoul(arguments[2]), {});
    checks.at(arguments[1])();
}
