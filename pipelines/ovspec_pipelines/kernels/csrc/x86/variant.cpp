// Asks the processor which variant it can run.
#include "x86/variant.hpp"

#include <cctype>
#include <cstdlib>
#include <string>
#include <vector>

#include "x86/cpuid.hpp"

#ifdef __linux__
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace ovspec {
namespace {

#ifdef OVSPEC_EMULATE
constexpr bool kEmulated = true;
#else
constexpr bool kEmulated = false;
#endif

// The registers that the operating system saves.
uint32_t saved_state() {
    uint32_t low, high;
    __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}

bool has(uint32_t flags, uint32_t wanted) { return (flags & wanted) == wanted; }

// Linux lets a process use the tile registers only after it has asked.
bool may_use_tiles() {
#ifdef __linux__
    constexpr int request_permission = 0x1023, tile_data = 18;
    return syscall(SYS_arch_prctl, request_permission, tile_data) == 0;
#else
    return false;
#endif
}

std::vector<const Variant*> usable() {
    constexpr uint32_t fma_osxsave_f16c = 1u << 12 | 1u << 27 | 1u << 29, avx2 = 1u << 5;
    constexpr uint32_t avx512_f_bw_vl = 1u << 16 | 1u << 30 | 1u << 31, avx512_vnni = 1u << 11;
    constexpr uint32_t avx_vnni = 1u << 4, ymm = 0x06, zmm = 0xE6;
    if (cpuid(0, 0).a < 7 || !has(cpuid(1, 0).c, fma_osxsave_f16c)) return {};
    const Registers features = cpuid(7, 0);
    if (!has(features.b, avx2) || !has(saved_state(), ymm)) return {};
    const bool wide =
        has(features.b, avx512_f_bw_vl) && has(features.c, avx512_vnni) && has(saved_state(), zmm);
    const bool narrow = features.a >= 1 && has(cpuid(7, 1).a, avx_vnni);
    constexpr uint32_t amx_tile_int8 = 3u << 24, tmm = 0x60000;
    const bool tiled = wide && has(features.d, amx_tile_int8) && has(saved_state(), tmm) && may_use_tiles();
    const std::pair<const Variant*, bool> all[] = {
        {&kAmx, tiled}, {&kAvx512Vnni, wide}, {&kAvxVnni, narrow}, {&kAvxVnniVl, wide}, {&kAvx2, true}};
    std::vector<const Variant*> found;
    for (const auto& [each, runs] : all)
        if (runs || kEmulated) found.push_back(each);
    return found;
}

const Variant* choose() {
    const char* given = std::getenv("OVSPEC_KERNEL");
    std::string wanted = given ? given : "";
    for (char& c : wanted) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    for (const Variant* each : usable())
        if (wanted.empty() || wanted == each->name) return each;
    return nullptr;
}

}  // namespace

const Variant* variant() {
    static const Variant* const chosen = choose();
    return chosen;
}

const char* usable_variants() {
    static const std::string names = [] {
        std::string joined;
        for (const Variant* each : usable()) (joined += joined.empty() ? "" : " ") += each->name;
        return joined;
    }();
    return names.c_str();
}

}  // namespace ovspec
