"""What this machine allows: how fast it reads memory, and what a pass of several rows costs."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from ovspec import SchedulerConfig
from ovspec.bench.backends.base import Setup
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import Draft
from ovspec_pipelines.kernels import library
from ovspec_pipelines.kernels.weight_cache import matrices_of
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef

_READ_BYTES = 1 << 30  # far more than any cache holds
_STREAMS = 1, 2, 4, 8
_ROWS, _CACHED, _REPEATS = (1, 4, 8), (200, 4000), 15


def bandwidth() -> float:
    """Bytes a second with a thread on each core, at the best number of streams for each thread."""
    threads = psutil.cpu_count(logical=False) or 1
    parts = np.array_split(np.ones(_READ_BYTES, np.uint8), threads)

    def seconds(streams: int) -> float:
        started = time.perf_counter()
        list(pool.map(library.read_memory, parts, [streams] * threads))
        return time.perf_counter() - started

    with ThreadPoolExecutor(threads) as pool:
        return _READ_BYTES / min(median(seconds(n) for _ in range(5)) for n in _STREAMS)


def weight_bytes(target: Path) -> int | None:
    """The bytes of matrices that a pass reads. None for float weights, and for experts, where it
    depends on the token."""
    matrices = [matrix for _, matrix in matrices_of(read_ir(target))]
    if not matrices or any(matrix.experts for matrix in matrices):
        return None
    arrays = (each for m in matrices for each in (m.codes, m.zeros, m.scales) if each is not None)
    return sum(array.get_byte_size() for array in arrays)


def pass_times(setup: Setup) -> dict[int, dict[int, float]]:
    """Milliseconds for one pass of the target, by the tokens cached and then by its rows."""
    runner = load_target(ModelRef(setup.target, place(setup.device)), SchedulerConfig())
    contexts = [n for n in _CACHED if n + max(_ROWS) <= runner.limits.context]
    length = max(contexts, default=0) + max(_ROWS)
    tokens, cached, times = np.random.default_rng(0).integers(0, 256, length).tolist(), 0, {}
    runner.admit(0, tokens, reuse=False)

    def milliseconds(rows: int) -> float:
        chain = Draft(tuple(tokens[cached + 1 : cached + rows]), tuple(range(-1, rows - 2)))
        started = time.perf_counter()
        runner.forward([SequenceInput(0, cached, tokens[cached : cached + 1], chain, rows)])
        return 1000 * (time.perf_counter() - started)

    for context in contexts:
        while cached < context:
            known = tokens[cached : min(context, cached + runner.limits.pass_tokens)]
            runner.forward([SequenceInput(0, cached, known)])
            cached += len(known)
        rounds = [[milliseconds(rows) for rows in _ROWS] for _ in range(_REPEATS)]
        times[context] = dict(zip(_ROWS, np.median(rounds, axis=0).tolist(), strict=True))
    return times
