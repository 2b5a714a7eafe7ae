"""The kernel's other variants, and other builds of it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import tiny_gguf
from ovspec_conversion import bundle
from ovspec_pipelines.kernels import library
from support import cli, python

SOURCES = Path(library.__file__).with_name("csrc")
VARIANTS = ["amx", "avx512-vnni", "avx-vnni", "avx-vnni-vl", "avx2"]
needs_gcc = pytest.mark.skipif(sys.platform != "linux", reason="builds with GCC")
needs_simde = pytest.mark.skipif(
    sys.platform != "linux" or not Path("/usr/include/simde").exists(), reason="needs libsimde-dev"
)
EMULATED = "-DOVSPEC_EMULATE", "-mavx2", "-mfma", "-mf16c"
# Prints a hash of the logits of passes of every width up to past a panel, and of a long one.
DIGEST = """if True:
    import hashlib, sys
    from pathlib import Path
    sys.path.append(sys.argv[1])
    from ovspec_pipelines.kernels import library
    library._path = lambda: Path(sys.argv[2])
    from passes import prefill, runner_of
    digest = hashlib.sha256()
    for runner in map(runner_of, map(Path, sys.argv[3:])):
        for length in (*range(1, 14), 17, 40, 270):
            digest.update(prefill(runner, [n * n % 256 for n in range(length)])[0])
    print(library._native().ovspec_variant().decode(), digest.hexdigest())"""


def digest(folders, variant="", path=None, **more):
    tests, env = Path(__file__).parents[2], os.environ | {"OVSPEC_KERNEL": variant.upper()} | more
    done = python("-c", DIGEST, tests, path or library._path(), *folders, env=env)
    assert done.returncode == 0, done.stderr
    name, value = done.stdout.split()
    assert name == variant or not variant
    return value


def build(path, *flags):
    command = ["g++", "-std=c++17", "-shared", "-fPIC", "-w", "-Wno-psabi", "-ffp-contract=off"]
    command += [f"-I{SOURCES}", "-fvisibility=hidden", *flags, "-o", path]
    subprocess.run([*command, *SOURCES.rglob("*.cpp")], check=True)
    return path


def sanitized():
    """The environment in which Python can load a library that was built with AddressSanitizer."""
    runtimes = (
        subprocess.check_output(["g++", f"-print-file-name={name}"], text=True).strip()
        for name in ("libasan.so", "libstdc++.so")
    )
    return {
        "LD_PRELOAD": " ".join(runtimes),
        "ASAN_OPTIONS": "detect_leaks=0:allocator_may_return_null=1:malloc_context_size=0",
        "TBB_ENABLE_SANITIZERS": "1",
    }


@pytest.fixture
def folders(converted, checkpoint, tmp_path):
    bundle.convert(tiny_gguf.save(checkpoint(), tmp_path / "m.gguf", "Q5_1"), tmp_path / "five")
    return [converted("qwen3_moe", "int8"), converted("llama", "int4"), tmp_path / "five/target"]


def test_every_variant_that_runs_here_gives_the_same_bits(folders):
    usable = library.variants()
    assert "avx2" in usable
    assert {digest(folders, variant) for variant in usable} == {digest(folders)}


def test_a_variant_that_does_not_exist_is_refused(converted):
    done = cli(
        "generate", converted("llama", "int8"), "a", env=os.environ | {"OVSPEC_KERNEL": "sse"}
    )
    assert done.returncode == 2
    assert "OVSPEC_KERNEL is 'sse'" in done.stderr
    assert "avx2" in done.stderr


@needs_simde
def test_two_emulated_variants_stay_within_their_arrays(converted, tmp_path):
    """The quick part of the slow tests below. Without optimising, the build takes least time."""
    path = build(tmp_path / "both.so", "-O0", "-fsanitize=address", *EMULATED)
    folders = [converted("llama", "int4")]
    found = {digest(folders, variant, path, **sanitized()) for variant in ("amx", "avx-vnni")}
    assert found == {digest(folders)}


@pytest.mark.slow
@needs_simde
def test_every_variant_gives_the_same_bits_when_emulated(folders, converted, tmp_path):
    path = build(tmp_path / "emulated.so", "-O1", *EMULATED)
    folders += converted("wide heads", "int4"), converted("gemma3_text", "int8")
    assert {digest(folders, variant, path) for variant in VARIANTS} == {digest(folders)}


@pytest.mark.slow
@needs_gcc
def test_the_kernels_tests_pass_under_address_sanitizer(models, tmp_path):
    path = build(tmp_path / "sanitized.so", "-O1", "-fsanitize=address")
    env = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_XDIST")}
    env |= sanitized() | {"OVSPEC_TEST_MODELS": str(models)}
    files = [
        Path(__file__).with_name(f"test_{name}.py") for name in ("bounds", "families", "matmul")
    ]
    chosen = "not (scratch or real_weights or transformers or cached_prefix)"
    done = python("-m", "pytest", "-xq", "--kernel", path, "-k", chosen, *files, env=env)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
