"""Builds the matrix kernel. Everything else about the package is in pyproject.toml."""

import platform
import sys
from importlib.metadata import distribution
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCES = Path("pipelines/ovspec_pipelines/kernels/csrc")


class BuildKernel(build_ext):
    def get_export_symbols(self, ext: Extension) -> list[str]:
        return []  # OpenVINO loads the library; it has no Python entry point.

    def build_extension(self, ext: Extension) -> None:
        openvino = distribution("openvino")
        root = Path(str(openvino.locate_file("openvino")))
        ext.define_macros = [("OVSPEC_OPENVINO", openvino.version)]
        ext.include_dirs = [str(root / "include"), str(SOURCES)]
        if sys.platform == "win32":
            ext.extra_compile_args = ["/std:c++17", "/O2"]
            ext.library_dirs = [str(root / "libs")]
            ext.libraries = ["openvino", "tbb12"]
        else:
            ext.extra_compile_args = ["-std=c++17", "-O3", "-g0", "-fvisibility=hidden"]
            ext.extra_compile_args += ["-ffp-contract=off"]  # Fusing only some sums changes bits.
            # Both are found by name at run time, because importing openvino has loaded them.
            patterns = ("libopenvino.*", "libtbb.*")
            ext.extra_objects = [str(next((root / "libs").glob(name))) for name in patterns]
            # Some Python builds put their own folder on every extension's search path.
            for name in ("linker_so", "linker_so_cxx"):
                flags = getattr(self.compiler, name, None) or []
                flags[:] = [flag for flag in flags if not flag.startswith(("-Wl,-rpath", "-Wl,-R"))]
        super().build_extension(ext)


kernel = Extension(
    "ovspec_pipelines.kernels._native",
    sources=sorted(path.as_posix() for path in SOURCES.rglob("*.cpp")),
    depends=sorted(path.as_posix() for path in SOURCES.rglob("*.hpp")),
    language="c++",
    optional=True,  # Without it, models run on OpenVINO's own kernels.
)
is_x86 = platform.machine().lower() in ("x86_64", "amd64")
setup(ext_modules=[kernel] if is_x86 else [], cmdclass={"build_ext": BuildKernel})
