"""Builds the kernel, for any platform that `--plat-name` names. The rest is in pyproject.toml.

The compiler is Clang, as Zig packages it. pip installs it for the build, and it brings the C and
C++ libraries of Linux and of Windows, so neither system needs a compiler of its own.
"""

import platform
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext

SOURCES = Path("pipelines/ovspec_pipelines/kernels/csrc")
FLAGS = ["-std=c++17", "-O3", "-s", "-shared", "-fPIC", "-fvisibility=hidden", f"-I{SOURCES}"]
FLAGS += ["-ffp-contract=off"]  # Fusing only some sums would change bits.
# Otherwise Clang replaces VNNI's instruction for 16 bits with two older ones, and loses a fifth.
FLAGS += ["-Xclang", "-target-feature", "-Xclang", "+fast-dpwssd"]


class BuildKernel(build_ext):
    """The kernel is a plain library, which ctypes loads."""

    def is_for_windows(self) -> bool:
        wanted = self.distribution.get_command_obj("bdist_wheel").plat_name
        return (wanted or sys.platform).startswith("win")

    def get_ext_filename(self, fullname: str) -> str:
        return str(Path(*fullname.split("."))) + (".dll" if self.is_for_windows() else ".so")

    def build_extensions(self) -> None:
        target = "x86_64-windows-gnu" if self.is_for_windows() else "x86_64-linux-gnu.2.28"
        built = Path(self.build_temp, Path(self.get_ext_filename(kernel.name)).name)
        library = Path(self.get_ext_fullpath(kernel.name))
        for path in built, library:
            path.parent.mkdir(parents=True, exist_ok=True)
        compiler = [sys.executable, "-m", "ziglang", "c++", "-target", target]
        self.spawn([*compiler, *FLAGS, *kernel.sources, "-o", str(built)])
        self.copy_file(str(built), str(library))  # The linker leaves other files beside it.


class Wheel(bdist_wheel):
    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]  # One wheel serves every Python.


kernel = Extension(
    "ovspec_pipelines.kernels._native",
    sources=sorted(path.as_posix() for path in SOURCES.rglob("*.cpp")),
    depends=sorted(path.as_posix() for path in SOURCES.rglob("*.hpp")),
)
is_x86 = platform.machine().lower() in ("x86_64", "amd64")
setup(
    ext_modules=[kernel] if is_x86 else [],
    cmdclass={"build_ext": BuildKernel, "bdist_wheel": Wheel},
)
