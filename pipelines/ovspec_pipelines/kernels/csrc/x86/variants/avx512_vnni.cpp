#include "x86/simd.hpp"
#include "x86/variant.hpp"

#define VARIANT TARGET("avx2,fma,f16c,avx512f,avx512bw,avx512vl,avx512vnni")
#include "x86/instantiate.hpp"
#include "x86/zmm.hpp"

const ovspec::Variant ovspec::kAvx512Vnni = instantiate<Zmm>("avx512-vnni");
