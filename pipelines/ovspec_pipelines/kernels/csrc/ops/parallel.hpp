// Shares a loop among the threads that the running operation was given.
#pragma once

#include <algorithm>

#include "threads/team.hpp"

namespace ovspec {

// Set by whoever calls an operation. An item of a loop must not start another loop.
inline thread_local Team* current_team = nullptr;

inline size_t thread_count() { return current_team->size(); }

template <class Work>
void parallel_for(size_t items, const Work& work) {
    if (std::min(items, thread_count()) > 1)
        current_team->share(
            items, [](const void* context, size_t item) { (*static_cast<const Work*>(context))(item); }, &work);
    else
        for (size_t item = 0; item < items; ++item) work(item);
}

}  // namespace ovspec
