#include "threads/affinity.hpp"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <sched.h>
#endif

namespace ovspec {

bool keep_to(const std::vector<int>& processors) {
#ifdef _WIN32
    DWORD_PTR mask = 0;  // of the thread's own group of processors
    for (const int each : processors) mask |= each < 64 ? DWORD_PTR{1} << each : 0;
    return mask && SetThreadAffinityMask(GetCurrentThread(), mask);
#else
    cpu_set_t set;
    CPU_ZERO(&set);
    for (const int each : processors) CPU_SET(each, &set);
    return CPU_COUNT(&set) && sched_setaffinity(0, sizeof set, &set) == 0;
#endif
}

}  // namespace ovspec
