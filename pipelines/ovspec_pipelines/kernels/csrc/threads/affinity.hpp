#pragma once

#include <vector>

namespace ovspec {

// Lets the calling thread run only on these logical processors. False if the system refuses.
bool keep_to(const std::vector<int>& processors);

}  // namespace ovspec
