// The library's entry points.
#include <openvino/core/extension.hpp>
#include <openvino/core/op_extension.hpp>

#include "openvino/decoder_op.hpp"
#include "openvino/matmul_op.hpp"
#include "openvino/top_k_op.hpp"
#include "x86/bandwidth.hpp"

OPENVINO_CREATE_EXTENSIONS(std::vector<ov::Extension::Ptr>(
    {std::make_shared<ov::OpExtension<ovspec::PackedMatMul>>(),
     std::make_shared<ov::OpExtension<ovspec::Decoder>>(),
     std::make_shared<ov::OpExtension<ovspec::SoftmaxTopK>>()}));

#define QUOTED(text) #text
#define EXPANDED(macro) QUOTED(macro)

OPENVINO_EXTENSION_C_API const char* ovspec_built_for() { return EXPANDED(OVSPEC_OPENVINO); }

OPENVINO_EXTENSION_C_API const char* ovspec_variant() {
    return ovspec::variant() ? ovspec::variant()->name : nullptr;
}


OPENVINO_EXTENSION_C_API int ovspec_is_hybrid() { return ovspec::is_hybrid(); }

OPENVINO_EXTENSION_C_API const char* ovspec_variants() { return ovspec::usable_variants(); }

OPENVINO_EXTENSION_C_API int ovspec_read_memory(const uint8_t* data, size_t bytes, size_t streams) {
    return ovspec::read_memory(data, bytes, streams);
}
