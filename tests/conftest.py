"""Models are converted once a run. Set OVSPEC_TEST_MODELS to a folder to keep them between runs."""

import ctypes
import os
import re
import sys
from functools import cache, partial
from pathlib import Path

import pytest
import transformers
from filelock import FileLock
from hypothesis import settings

import tiny
import tiny_vision
import work_clock
from ovspec_conversion import bundle
from ovspec_conversion.export.direct.target import why_not
from ovspec_pipelines.api import builder
from ovspec_pipelines.core.tree import ROOT
from ovspec_pipelines.kernels import library
from ovspec_pipelines.speculation.drafters.head import HeadDrafter
from support import COSTS, SMOL, STEADY, cli

DEV_ONLY = ("torch", "peft", "playwright", "schemathesis")
SS_DISABLE = 2
LARGE = {"smollm3": "HuggingFaceTB/SmolLM3-3B", "granite": "ibm-granite/granite-3.3-2b-instruct"}
collect_ignore = [] if tiny.HAS_TORCH else ["product/training"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
work_clock.install()
if tiny.HAS_TORCH:  # Its idle threads spin, and would take the cores that OpenVINO needs.
    tiny.pytorch().set_num_threads(1)


def pytest_addoption(parser):
    parser.addoption("--device", help="run tests/pipelines/runners on a real GPU or NPU")
    parser.addoption("--kernel", help="another build of the kernel's library, to test in its place")


def pytest_configure(config):
    if path := config.getoption("--kernel"):
        library._path = lambda: Path(path)
    # Each of pytest-xdist's workers gets its own cores, since OpenVINO pins threads to the first.
    if hasattr(config, "workerinput") and hasattr(os, "sched_setaffinity"):
        number, count = int(config.workerinput["workerid"][2:]), config.workerinput["workercount"]
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores[number % count :: count] or cores)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        family = item.callspec.params.get("family") if hasattr(item, "callspec") else None
        if family in tiny.SLOW and "converted" in item.fixturenames:
            item.add_marker("slow")
        if "gpu" in item.fixturenames:
            item.add_marker("gpu")
        if item.get_closest_marker("posix") and sys.platform == "win32":
            item.add_marker(pytest.mark.skip(reason="needs POSIX"))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """With only the `test` extra, a file that imports another package is skipped."""
    report = yield
    missing = re.search(r"ModuleNotFoundError: No module named '(\w+)", report.longreprtext)
    if missing and missing[1] in DEV_ONLY and not tiny.HAS_TORCH:
        report.outcome, report.longrepr = "skipped", (str(collector.path), 0, f"needs {missing[1]}")
    return report


def once(folder, make):
    """Whichever worker comes first makes it."""
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            make()
    return folder


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OVSPEC_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("OVSPEC_MODELS", str(tmp_path_factory.mktemp("pulled")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _steady_costs():
    """Pipelines here skip the profiler. Those in other processes profile on the test clock."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builder, "cached_costs", lambda *_: COSTS)
        patch.setenv("PYTHONPATH", str(STEADY), prepend=os.pathsep)
        yield


@pytest.fixture(autouse=True)
def _denormals():
    """`ovspec train` turns them off for its process, and Hypothesis needs them."""
    yield
    if tiny.HAS_TORCH:
        tiny.pytorch().set_flush_denormal(False)


@pytest.fixture(autouse=True)
def _no_signal_stack():
    """Each OpenVINO Core gives the thread a stack for signals, which need not outlive the test."""
    if sys.platform == "linux":
        ctypes.CDLL(None).sigaltstack((ctypes.c_size_t * 3)(0, SS_DISABLE, 0), None)


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    common = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = Path(os.environ.get("OVSPEC_TEST_MODELS") or common / "models").absolute()
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def checkpoint(models):
    def make(family="llama"):
        maker = tiny_vision if family in tiny_vision.FAMILIES else tiny
        if not (models / family).exists():
            tiny.pytorch()
        return once(models / family, lambda: maker.save_target(family, models / family))

    return make


@pytest.fixture(scope="session")
def converted(models, checkpoint):
    """The IR folder of a tiny target, with no taps."""

    def make(family="llama", weight_format="fp32", exporter="auto"):
        folder = models / f"{family}-{weight_format}-{exporter}".removesuffix("-auto")
        direct = exporter == "auto" and not why_not(checkpoint(family))
        if not direct:
            tiny.pytorch()
        from_floats = weight_format.startswith("int") and not direct  # to trace the model only once
        source = make(family, "fp32", exporter) if from_floats else checkpoint(family)
        convert = partial(bundle.convert, source, folder, None, weight_format, exporter=exporter)
        return once(folder, convert) / "target"

    return make


@pytest.fixture(scope="session")
def reference(checkpoint):
    @cache
    def load(family="llama"):
        tiny.pytorch()
        if family in tiny_vision.FAMILIES:
            return tiny_vision.Reference(checkpoint(family))
        source = checkpoint(family) if family in tiny.TARGETS else family
        return transformers.AutoModelForCausalLM.from_pretrained(source, dtype="float32")

    return load


@pytest.fixture(scope="session")
def random_head(tmp_path_factory):
    return tiny.save_head(tmp_path_factory.mktemp("heads") / "random")


@pytest.fixture(scope="session")
def smol(models):
    """SmolLM2-135M with the shipped head, converted as a user would."""

    def make(weights=None):
        folder = models / f"smol-{weights or 'default'}"
        flags = ["--for" if weights == "npu" else "--weight-format", weights] if weights else []

        def convert():
            done = cli("convert", SMOL, *flags, "--no-check", "-o", folder)
            assert done.returncode == 0, done.stderr

        return once(folder, convert)

    return make


@pytest.fixture(scope="session")
def large(models):
    """A real model that calls tools, "smollm3" or "granite", in 4 bits. For slow tests."""

    def make(name):
        folder = models / f"{name}-int4"

        def convert():
            done = cli("convert", LARGE[name], "--weight-format", "int4", "-o", folder)
            assert done.returncode == 0, done.stderr

        return once(folder, convert)

    return make


@pytest.fixture
def expansions(monkeypatch):
    """Every node that the drafter expands: the text, the guesses leading to it, and its logits."""
    seen, expand = [], HeadDrafter._expand

    def spy(self, state, node, output, row):
        path, ancestor = [], node
        while ancestor != ROOT:
            path.insert(0, state.tree.nodes[ancestor].token)
            ancestor = state.tree.nodes[ancestor].parent
        seen.append((list(state.sequence.tokens), path, output.logits[row].copy()))
        expand(self, state, node, output, row)

    monkeypatch.setattr(HeadDrafter, "_expand", spy)
    return seen
