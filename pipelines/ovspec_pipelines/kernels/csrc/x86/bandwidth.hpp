// Reads memory and does nothing else, so that a benchmark can measure the machine's bandwidth.
#pragma once

#include "x86/simd.hpp"
#include "x86/tiles.hpp"

namespace ovspec {

// Touches every line once. The result only keeps the compiler from leaving the reads out.
inline int read_memory(const uint8_t* data, size_t bytes, size_t streams) {
    const size_t length = bytes / streams / kLineBytes * kLineBytes;
    int sum = 0;
    for (size_t at = 0; at < length; at += kLineBytes)
        for (const uint8_t* line = data + at; line < data + streams * length; line += length) {
            prefetch(line + 16 * kLineBytes);
            sum ^= *line;
        }
    return sum;
}

}  // namespace ovspec
