"""The package as pip builds and installs it, away from the checkout."""

import os
import re
import shutil
import subprocess
import venv

import pytest
from PIL import Image

from support import CHECKOUT, STEADY, python


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The wheel is built from the sdist, which shows that the sdist is whole too."""
    folder = tmp_path_factory.mktemp("dist")
    done = python("-m", "build", "--outdir", folder, CHECKOUT, cwd=folder)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


@pytest.fixture
def clone(tmp_path):
    subprocess.run(["git", "clone", "--quiet", CHECKOUT, tmp_path / "clone"], check=True)
    return tmp_path / "clone"


def installed(package, folder, **variables):
    """Returns a function that runs a program of the new environment."""
    venv.create(folder / "env", with_pip=True)
    environment = os.environ | {"PYTHONPATH": str(STEADY)} | variables

    def run(program, *arguments):
        command = [folder / "env/bin" / program, *arguments]
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)

    done = run("pip", "install", "--no-compile", package)
    assert done.returncode == 0, done.stderr
    return run


@pytest.mark.slow
def test_the_wheel_runs_with_its_kernel_and_its_head_and_without_pytorch(
    dist, smol, checkpoint, tmp_path
):
    run = installed(next(dist.glob("*.whl")), tmp_path)
    assert run("python", "-c", "import torch").returncode == 1

    done = run("ovspec", "generate", smol() / "target", "What is the capital of France?")
    assert done.stdout == "The capital of France is Paris.\n", done.stderr
    assert "stock kernels" not in done.stderr
    assert "1.00 tokens per pass" not in done.stderr
    assert (
        run("ovspec", "bench", smol(), "--per-task", "1", "--max-new-tokens", "2").returncode == 0
    )

    done = run("ovspec", "generate", checkpoint(), "Hello", "--max-new-tokens", "2")
    assert done.returncode == 0 and "Exporting" in done.stderr, done.stderr
    refused = run("ovspec", "convert", checkpoint("qwen3_moe"), "-o", "out")
    assert refused.returncode == 2
    assert 'its family is qwen3_moe; run `pip install ".[convert]"`' in refused.stderr

    Image.new("RGB", (8, 8)).save(tmp_path / "black.png")
    refused = run("ovspec", "generate", smol(), "What is this?", "--image", "black.png")
    assert refused.returncode == 2
    assert 'pip install ".[vision]"' in refused.stderr
    assert run("ovspec", "completion", "bash").returncode == 0  # It imports every command.


@pytest.mark.slow
def test_it_installs_from_git_in_under_550_mb(clone, smol, tmp_path):
    run = installed(f"git+{clone.as_uri()}", tmp_path)
    done = run("ovspec", "generate", smol() / "target", "What is the capital of France?")
    assert done.stdout == "The capital of France is Paris.\n", done.stderr
    assert "stock kernels" not in done.stderr
    assert "1.00 tokens per pass" not in done.stderr
    run("python", "-m", "compileall", "-q", "env")  # as a usual install does
    files = [path for path in (tmp_path / "env/lib").rglob("*") if path.is_file()]
    assert 100e6 < sum(path.stat().st_size for path in files) < 550e6


@pytest.mark.slow
def test_the_readmes_commands_work_in_a_fresh_clone(clone):
    """The second block is another way to do the same, so it finds the packages installed."""
    blocks = re.findall(r"```sh\n(.*?)```", (clone / "README.md").read_text(), re.S)
    variables = {k: v for k, v in os.environ.items() if not k.startswith(("PYTEST", "MAKE"))}
    variables["PYTEST_ADDOPTS"] = (
        "tests/pipelines/core/test_tree.py"  # The rest are running already.
    )
    assert len(blocks) == 2
    for block in blocks:
        done = subprocess.run(
            ["bash", "-e", "-c", block],
            cwd=clone,
            env=variables,
            input="Why is the sky blue?",
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        assert re.search(r"scatter.* passed", done.stdout, re.S)
        shutil.rmtree(clone / "out")
        variables["PATH"] = f"{clone / '.venv/bin'}{os.pathsep}{variables['PATH']}"
    shutil.rmtree(clone / ".venv")


@pytest.mark.slow
def test_the_sources_install_with_their_kernel_on_a_machine_with_no_compiler(dist, smol, tmp_path):
    run = installed(next(dist.glob("*.tar.gz")), tmp_path, PATH=str(tmp_path / "env/bin"))
    done = run("ovspec", "generate", smol(), "What is the capital of France?")
    assert done.stdout == "The capital of France is Paris.\n", done.stderr
    assert "stock kernels" not in done.stderr


@pytest.mark.parametrize("module", ["ovspec", "ovspec_conversion.export.worker"])
def test_openvinos_telemetry_is_never_started(module):
    loaded = "[name for name in sys.modules if name.startswith('openvino_telemetry.')]"
    done = python("-c", f"import sys, {module}, openvino; print({loaded})")
    assert done.stdout == "[]\n", done.stderr
