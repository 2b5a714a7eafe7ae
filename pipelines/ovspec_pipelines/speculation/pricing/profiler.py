"""Times passes on this machine, and caches the result with its later corrections, for the runs that
follow."""

import logging
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

import msgspec
import numpy as np

from ovspec_conversion.storage import cache
from ovspec_conversion.storage.files import atomic_directory, digest, write_json
from ovspec_pipelines.core.batch import Floats, SequenceInput
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.core.tree import Draft
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.placement import ModelRef
from ovspec_pipelines.speculation.drafters.head import HeadDrafter
from ovspec_pipelines.speculation.models import LoadedModels
from ovspec_pipelines.speculation.pricing.cost_model import ROWS, CostModel
from ovspec_pipelines.speculation.pricing.cost_tracker import CostTracker

_VERSION = 5
_NEAR = 2  # The short context to time. It is not 0, since a pass with nothing cached is a prefill.
# Attention's cost is a difference of two times, which noise swamps in a short context. So the far
# one is as long as these bytes of cache allow, within these lengths.
_FAR_BYTES, _LEAST_FAR, _MOST_FAR = 192 << 20, 480, 4000
_FAR_ROWS = 6
_FEWEST_LAPS, _MOST_LAPS, _SECONDS = 3, 9, 5.0
_SEQUENCE = -1
_TOKEN_IDS = 200  # Every vocabulary has this many.
log = logging.getLogger("ovspec")


def cached_costs(models: list[ModelRef], load: Callable[[], LoadedModels]) -> CostTracker:
    def timed() -> CostModel:
        return measure(*load().start(SchedulerConfig()))

    def make(output: Path) -> None:
        with atomic_directory(output) as folder:
            write_json(folder / "costs.json", asdict(timed()))

    def read(entry: Path) -> CostTracker:
        costs = msgspec.json.decode((entry / "costs.json").read_bytes(), type=CostModel)
        return CostTracker(costs, partial(_save, entry))

    kind = f"costs/{digest(*(model.placement.identity() for model in models))}"
    try:
        return cache.loaded(kind, [model.folder for model in models], _VERSION, make, read)
    except (OSError, ValueError) as error:
        log.debug("Pass times cannot be cached: %s", error)
        return CostTracker(timed())


def _save(entry: Path, costs: CostModel) -> None:
    try:
        cache.amend(entry / "costs.json", msgspec.json.encode(costs))
    except (OSError, ValueError) as error:
        log.debug("Corrected pass times cannot be cached: %s", error)


def measure(target: Runner, drafter: HeadDrafter | None = None) -> CostModel:
    context, width = target.limits.context, target.limits.width
    head = drafter and drafter.head
    far = _far_context(target)
    # Time one row twice in succession and keep the second: plain decoding repeats one shape, which
    # is faster than changing shape.
    cases = [(_NEAR, rows) for rows in (1, *ROWS)] + [(far, rows) for rows in (_FAR_ROWS, 1, 1)]
    rng = Random(0)
    laps: list[dict[tuple[Runner, int, int], float]] = []

    def run(runner: Runner, start: int, rows: int, hidden: Floats | None = None) -> Floats | None:
        count = max(1, min(rows, width or rows, context - start))
        # Different tokens go to different experts, so a row is priced with those that it brings in.
        first, *rest = rng.sample(range(_TOKEN_IDS), count)
        chain = Draft(tuple(rest), tuple(range(-1, count - 2)))
        seq_input, calls = SequenceInput(_SEQUENCE, start, [first], chain, count, hidden), 1.0
        if drafter and runner is head:
            seq_input, calls = drafter.profiling_input(seq_input)
        started = perf_counter()
        [output] = runner.forward([seq_input])
        laps[-1][runner, start, rows] = (perf_counter() - started) * calls
        return output.hidden

    target.admit(_SEQUENCE, [0] * min(context, far + ROWS[-1]), reuse=False)
    try:
        prompt = SequenceInput(_SEQUENCE, 0, [0] * _NEAR)
        [output] = target.forward([prompt])
        if drafter:
            drafter.head.forward(
                [drafter.profiling_input(replace(prompt, hidden=output.hidden))[0]]
            )
        deadline = perf_counter() + _SECONDS
        while len(laps) < _FEWEST_LAPS or (len(laps) < _MOST_LAPS and perf_counter() < deadline):
            laps.append({})
            for start, rows in cases:
                hidden = run(target, start, rows)
                if head and start == _NEAR:
                    run(head, start, rows, hidden)
    finally:
        target.release(_SEQUENCE)

    # A machine's speed drifts, so divide each lap by its own pace before taking medians.
    seconds = np.array([list(lap.values()) for lap in laps])
    paces = np.median(seconds / np.median(seconds, axis=0), axis=1, keepdims=True)
    usual = dict(zip(laps[0], np.median(seconds / paces, axis=0).tolist(), strict=True))

    def curve(runner: Runner) -> list[float]:
        """Sorted, because a pass that seems slower than a larger one is noise."""
        return sorted(usual[runner, _NEAR, rows] for rows in ROWS)

    one, several = (
        max(0.0, usual[target, far, rows] - usual[target, _NEAR, rows]) / far
        for rows in (1, _FAR_ROWS)
    )
    attending = max(0.0, several - one) / (_FAR_ROWS - 1)
    calls, levels_per_call = (curve(drafter.head), drafter.levels_per_call) if drafter else ([], 1)
    return CostModel(curve(target), one, attending, calls, levels_per_call)


def _far_context(target: Runner) -> int:
    limits = target.limits
    if limits.width:  # A static shape costs the same whatever is cached.
        return _NEAR
    room = min(limits.context, limits.short_context) - ROWS[-1]
    least = max(_NEAR, min(_LEAST_FAR, room))
    target.admit(_SEQUENCE, [0] * least, reuse=False)
    affordable = least * _FAR_BYTES // target.usage().allocated_bytes
    target.release(_SEQUENCE)
    return max(least, min(affordable, _MOST_FAR, room))
