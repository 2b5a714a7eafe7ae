// The library's interface. It is plain C, so it depends on no build of OpenVINO or Python.
#include <cstdio>
#include <thread>

#include "api/operations.hpp"
#include "ops/parallel.hpp"
#include "threads/affinity.hpp"
#include "x86/bandwidth.hpp"
#include "x86/cpuid.hpp"
#include "x86/rounding.hpp"
#include "x86/variant.hpp"

#ifdef _WIN32
#define EXPORT extern "C" __declspec(dllexport)
#else
#define EXPORT extern "C" __attribute__((visibility("default")))
#endif

using namespace ovspec;

namespace {

// Null, or else what went wrong, in text that lasts until the thread's next failure.
using Failure = const char*;

template <class Work>
Failure guarded(const Work& work) {
    thread_local char message[256];
    try {
        work();
        return nullptr;
    } catch (const std::exception& error) {
        std::snprintf(message, sizeof message, "%s", error.what());
        return message;
    }
}

}  // namespace

EXPORT const char* ovspec_variant() { return variant() ? variant()->name : nullptr; }

EXPORT const char* ovspec_variants() { return usable_variants(); }

// Leaves the results as they are if the calling thread may not run on that processor.
EXPORT Failure ovspec_describe(int processor, int64_t* core, int64_t* is_low_power) {
    return guarded([&] {
        std::thread([&] {
            if (keep_to({processor})) *core = core_id(), *is_low_power = is_low_power_core();
        }).join();
    });
}

EXPORT Failure ovspec_make_team(size_t threads, const int* processors, size_t count, Team** made) {
    return guarded([&] { *made = new Team(threads, {processors, processors + count}); });
}

EXPORT Failure ovspec_make_operation(const char* name, const int64_t* code, size_t count, Operation** made) {
    return guarded([&] { *made = make_operation(name, {code, code + count}).release(); });
}

EXPORT void ovspec_free_operation(Operation* operation) { delete operation; }

EXPORT Failure ovspec_run(const Operation* operation, Team* team, const Argument* arguments, size_t count) {
    const DefaultRounding rounding;
    current_team = team;
    return guarded([&] { operation->run({arguments, arguments + count}); });
}

EXPORT int ovspec_read_memory(const uint8_t* data, size_t bytes, size_t streams) {
    return read_memory(data, bytes, streams);
}
