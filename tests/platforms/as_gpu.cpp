// An OpenCL layer under which Intel's runtime for CPUs passes for an Xe-LP GPU, so that OpenVINO's
// GPU plugin compiles and runs its real kernels on a machine with no GPU. as_gpu.sh sets it up.
//
// Building a program takes that runtime seconds, so built ones are kept in $AS_GPU_PROGRAMS.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>
#include <CL/cl_layer.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <mutex>
#include <string>

namespace {

cl_icd_dispatch ours, next;

// A program is made from its source before its options are known. If it turns out to be cached, a
// second program is made from the binary, and takes the first one's place in every later call.
struct Program {
    cl_context context;
    std::string source;
    cl_program cached;
};
std::map<cl_program, Program>& programs = *new std::map<cl_program, Program>;
std::mutex guard;

cl_program built(cl_program program) {
    const std::lock_guard lock(guard);
    const auto found = programs.find(program);
    return found != programs.end() && found->second.cached ? found->second.cached : program;
}

cl_int device_info(cl_device_id device, cl_device_info name, size_t size, void* value, size_t* needed) {
    const cl_int status = next.clGetDeviceInfo(device, name, size, value, needed);
    if (status != CL_SUCCESS || !value) return status;
    if (name == CL_DEVICE_TYPE) *static_cast<cl_device_type*>(value) = CL_DEVICE_TYPE_GPU;
    if (name == CL_DEVICE_PARTITION_MAX_SUB_DEVICES) *static_cast<cl_uint*>(value) = 0;
    if (name == CL_DEVICE_IP_VERSION_INTEL) *static_cast<cl_uint*>(value) = 12u << 22;  // Xe-LP has no XMX.
    if (name == CL_DEVICE_MAX_WORK_GROUP_SIZE) *static_cast<size_t*>(value) = 512;
    if (name == CL_DEVICE_LOCAL_MEM_SIZE) *static_cast<cl_ulong*>(value) = 64 << 10;
    return status;
}

cl_program from_source(cl_context context, cl_uint count, const char** texts, const size_t* sizes, cl_int* status) {
    // The plugin's RMS norm squares negative numbers with native_powr. A GPU allows that; a CPU gives NaN.
    std::string source = "#define native_powr(x, y) pow(fabs(x), y)\n";
    for (cl_uint i = 0; i < count; ++i) source.append(texts[i], sizes && sizes[i] ? sizes[i] : std::strlen(texts[i]));
    // Optimising this one kernel takes a minute, and all the others together a few seconds. Unoptimised,
    // it is right only for heads whose size 16 divides.
    const std::string slow = "__kernel void sdpa_opt", mark = "__attribute__((optnone)) ";
    for (size_t at = 0; (at = source.find(slow, at)) != source.npos; at += mark.size() + 1) source.insert(at, mark);
    const char* text = source.c_str();
    const cl_program program = next.clCreateProgramWithSource(context, 1, &text, nullptr, status);
    const std::lock_guard lock(guard);
    programs[program] = {context, source, nullptr};
    return program;
}

void save(cl_program program, const std::string& path) {
    size_t size = 0;
    next.clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr);
    std::string binary(size, 0);
    char* data = binary.data();
    next.clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof data, &data, nullptr);
    const std::string partial = path + "." + std::to_string(gettid());
    if (std::ofstream(partial, std::ios::binary) << binary << std::flush) std::filesystem::rename(partial, path);
}

cl_int build(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
             void (*notify)(cl_program, void*), void* data) {
    std::unique_lock lock(guard);
    const auto found = programs.find(program);
    const bool has_source = found != programs.end() && count == 1;
    lock.unlock();
    if (!has_source) return next.clBuildProgram(program, count, devices, options, notify, data);

    Program& made = found->second;
    const size_t key = std::hash<std::string>()(std::move(made.source) + (options ? options : ""));
    const std::string path = std::getenv("AS_GPU_PROGRAMS") + ("/" + std::to_string(key));
    if (std::ifstream file{path, std::ios::binary}) {
        const std::string binary(std::istreambuf_iterator<char>(file), {});
        const size_t size = binary.size();
        const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
        const cl_program cached = next.clCreateProgramWithBinary(made.context, 1, devices, &size, &bytes, nullptr, nullptr);
        // It fails if the binary is for another kind of processor.
        if (cached && next.clBuildProgram(cached, 1, devices, options, notify, data) == CL_SUCCESS) {
            lock.lock();
            made.cached = cached;
            return CL_SUCCESS;
        }
    }
    const cl_int status = next.clBuildProgram(program, 1, devices, options, notify, data);
    if (status == CL_SUCCESS) save(program, path);
    return status;
}

template <auto Function, class Result, class... Arguments>
Result on_built(cl_program program, Arguments... arguments) {
    return (next.*Function)(built(program), arguments...);
}

}  // namespace

cl_int clGetLayerInfo(cl_layer_info name, size_t, void* value, size_t* needed) {
    if (name != CL_LAYER_API_VERSION) return CL_INVALID_VALUE;
    if (value) *static_cast<cl_layer_api_version*>(value) = CL_LAYER_API_VERSION_100;
    if (needed) *needed = sizeof(cl_layer_api_version);
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch* target, cl_uint* our_entries, const cl_icd_dispatch** table) {
    *our_entries = std::min<cl_uint>(entries, sizeof ours / sizeof(void*));
    std::memcpy(&next, target, *our_entries * sizeof(void*));
    ours = next;
    ours.clGetDeviceInfo = device_info;
    ours.clCreateProgramWithSource = from_source;
    ours.clBuildProgram = build;
    ours.clCreateKernel = on_built<&cl_icd_dispatch::clCreateKernel>;
    ours.clCreateKernelsInProgram = on_built<&cl_icd_dispatch::clCreateKernelsInProgram>;
    ours.clGetProgramInfo = on_built<&cl_icd_dispatch::clGetProgramInfo>;
    ours.clGetProgramBuildInfo = on_built<&cl_icd_dispatch::clGetProgramBuildInfo>;
    // The plugin asks a kernel for its program after releasing that, which this runtime refuses.
    ours.clReleaseProgram = [](cl_program) { return CL_SUCCESS; };
    *table = &ours;
    return CL_SUCCESS;
}
