#!/usr/bin/env bash
# Runs a command with Intel's OpenCL runtime for CPUs passing for a GPU, so that OpenVINO's GPU
# plugin runs: `as_gpu.sh ovspec devices --check`. That shows results, and nothing about speed.
# What is missing is set up first, in build/gpu. It takes Debian or Ubuntu.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
home=${OVSPEC_OPENCL:-$(realpath --canonicalize-missing "$here/../../build/gpu")}

{
    if [ ! -e /usr/include/CL/cl_layer.h ] || ! dpkg --status ocl-icd-libopencl1 >/dev/null; then
        $(command -v sudo) apt-get update
        $(command -v sudo) apt-get install --yes g++ ocl-icd-libopencl1 opencl-c-headers
    fi
    if [ ! -e "$home/vendors/intel.icd" ]; then
        python3 -m venv "$home/runtime"
        "$home/runtime/bin/pip" install intel-opencl-rt==2026.2.1 intel-cmplr-lib-rt==2026.2.1
        mkdir -p "$home/vendors" "$home/programs"
        echo "$home/runtime/lib/libintelocl.so" >"$home/vendors/intel.icd"
    fi
    if [ ! "$home/as_gpu.so" -nt "$here/as_gpu.cpp" ]; then
        g++ -std=c++17 -O1 -shared -fPIC "$here/as_gpu.cpp" -o "$home/as_gpu.so"
    fi
} >&2

export OCL_ICD_VENDORS=$home/vendors OPENCL_LAYERS=$home/as_gpu.so AS_GPU_PROGRAMS=$home/programs
export LD_PRELOAD=$home/runtime/lib/libtbb.so.12 # The runtime needs a later TBB than OpenVINO's.
export CL_CONFIG_CPU_SUB_GROUP_CONSTRUCTION=-1   # Sub-groups span all three axes, as on a GPU.
exec "$@"
