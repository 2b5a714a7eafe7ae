// Every size, offset and id that comes from outside is checked before it is used.
#pragma once

#include <stdexcept>
#include <string>

namespace ovspec {

inline void check(bool holds, const char* problem) {
    if (!holds) throw std::invalid_argument(std::string("ovspec's kernel was given ") + problem);
}

}  // namespace ovspec
