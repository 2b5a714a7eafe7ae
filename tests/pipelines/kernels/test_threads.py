"""The kernel's threads: how many there are, where they run, and how they share a loop."""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest

import ovspec
import tiny
from ovspec_pipelines.core import cgroups
from ovspec_pipelines.kernels import library
from ovspec_pipelines.kernels.library import Processor
from ovspec_pipelines.kernels.threads import Threads, choose, threads_for
from ovspec_pipelines.runners.paged import compiler
from passes import prefill, runner_of

SOURCES = Path(library.__file__).with_name("csrc")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs g++, or Linux's /proc")
# Core Ultra 7 155H: six fast cores of two threads, eight efficient ones, and two of low power.
METEOR_LAKE = [Processor(n, n // 2 if n < 12 else n, n >= 20) for n in range(22)]


@pytest.mark.parametrize(
    ("allowed", "limits", "wanted", "expected"),
    [
        (range(22), [], 0, Threads(14, (*range(20),))),
        (range(22), [], 4, Threads(4, (*range(20),))),
        (range(22), [], 16, Threads(16, (*range(22),))),
        (range(22), [], 10**9, Threads(22, (*range(22),))),
        (range(22), [8, 2.5], 0, Threads(3, (*range(20),))),
        (range(22), [0.1], 0, Threads(1, (*range(20),))),
        ([0, 1, 2, 21], [], 0, Threads(2, (0, 1, 2))),
        ([20, 21], [], 0, Threads(2, (20, 21))),
    ],
)
def test_there_is_a_thread_for_each_usual_core(allowed, limits, wanted, expected):
    assert choose([METEOR_LAKE[n] for n in allowed], limits, wanted) == expected


def test_the_processor_and_the_system_count_the_same_cores():
    everywhere = [library.describe(number) for number in range(os.cpu_count())]
    assert len({each.core for each in everywhere}) == psutil.cpu_count(logical=False)


def test_the_processes_affinity_is_kept_and_a_wrong_number_is_refused(monkeypatch):
    monkeypatch.setattr(psutil.Process, "cpu_affinity", lambda process: [0])
    assert threads_for({}) == (1, (0,))
    with pytest.raises(ovspec.OvspecError, match="INFERENCE_NUM_THREADS is 'all'"):
        threads_for({"INFERENCE_NUM_THREADS": "all"})


@pytest.mark.parametrize(
    ("groups", "files", "limits"),
    [
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "150000 100000"}, [1.5]),
        ("3:cpu,cpuacct:/", {"cpu.cfs_quota_us": "400", "cpu.cfs_period_us": "200"}, [2]),
        ("3:cpu,cpuacct:/", {"cpu.cfs_quota_us": "-1", "cpu.cfs_period_us": "200"}, []),
    ],
)
def test_a_containers_share_of_the_processors_is_read(groups, files, limits, tmp_path):
    mount = f"sys/fs/cgroup/{groups.split(':')[1]}"
    named = {f"{mount}/{name}": text for name, text in files.items()}
    for name, text in (named | {"proc/self/cgroup": groups}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert cgroups.processor_limits(tmp_path) == limits


@pytest.mark.parametrize("family", ["llama", "qwen3_5_text"])
def test_more_threads_than_cores_give_the_bits_that_one_does(family, converted, monkeypatch):
    def logits(size):
        monkeypatch.setattr(compiler, "threads_for", lambda _: Threads(size))
        runner = runner_of(converted(family, "int8"))
        return np.concatenate([prefill(runner, tiny.tokens(n))[0] for n in (1, 4, 300)])

    np.testing.assert_array_equal(logits(3 * os.cpu_count() + 1), logits(1))


@on_linux
def test_threads_keep_to_their_processors_and_sleep_when_idle():
    def ids():
        return {thread.id for thread in psutil.Process().threads()}

    before, last = ids(), os.cpu_count() - 1
    library.make_team(4, [last])
    started, deadline = [*map(psutil.Process, ids() - before)], time.monotonic() + 60
    while any(each.status() != psutil.STATUS_SLEEPING for each in started):
        assert time.monotonic() < deadline
    assert [each.cpu_affinity() for each in started] == [[last]] * 3


@pytest.fixture(scope="module")
def team_checks(tmp_path_factory):
    program = tmp_path_factory.mktemp("team") / "checks"
    sources = Path(__file__).with_name("team_checks.cpp"), *SOURCES.glob("threads/*.cpp")
    flags = "-std=c++17", "-O1", "-fsanitize=thread", f"-I{SOURCES}"
    subprocess.run(["g++", *flags, *sources, "-o", program], check=True)
    return program


@on_linux
@pytest.mark.parametrize("threads", [2, 16])
@pytest.mark.parametrize(
    "check", ["each item runs once", "a slow thread is relieved", "a failure reaches the caller"]
)
def test_under_thread_sanitizer(check, threads, team_checks):
    # The sanitiser does not start if the kernel places memory as randomly as recent ones do.
    command = ["setarch", "--addr-no-randomize", team_checks, check, str(threads)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
