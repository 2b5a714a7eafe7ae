// The kernel's operations, as library.py calls them. Each checks its arguments before it uses them.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace ovspec {

// A dense array of any type.
struct Argument {
    void* data;
    size_t bytes, rows;  // `rows` is the size of its first axis.
};

class Operation {
public:
    virtual ~Operation() = default;
    // The inputs, and then the outputs.
    virtual void run(const std::vector<Argument>& arguments) const = 0;
};

// `code` has the sizes and records that stay the same in every call.
std::unique_ptr<Operation> make_operation(std::string_view name, const std::vector<int64_t>& code);

}  // namespace ovspec
