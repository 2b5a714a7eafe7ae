#pragma once

namespace ovspec {

// While it lives, the thread rounds to nearest and keeps subnormal floats, whatever another library
// has set. Otherwise a result's bits would depend on which thread took the item.
class DefaultRounding {
public:
    DefaultRounding() { __builtin_ia32_ldmxcsr(0x1F80); }
    ~DefaultRounding() { __builtin_ia32_ldmxcsr(before_); }

private:
    const unsigned before_ = __builtin_ia32_stmxcsr();
};

}  // namespace ovspec
