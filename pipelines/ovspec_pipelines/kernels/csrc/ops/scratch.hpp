// Memory for a pass's intermediate results.
#pragma once

#include <memory>

namespace ovspec {

// It is kept between calls, aligned so that threads do not write to one line.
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
