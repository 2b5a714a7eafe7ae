"""A clock that advances by the work done, so that no test depends on how fast the machine is.

It replaces every clock by which the product makes a decision: the profiler's, the budget's, a
training run's and the probe's. Times that are only reported stay real. Each module is patched as it
is imported, so installing the clock loads nothing, PyTorch least of all.
"""

import sys
from importlib.machinery import PathFinder
from types import SimpleNamespace

TRAINING_STEP, EVALUATION = 0.25, 0.05  # seconds
MULTIPLY_ADDS_A_SECOND = 5e10
READING, ATTENDING = 1e-6, 3e-7  # seconds for each cached token, as in CostModel
HEAD_SHARE = 0.07  # of the target's time
_seconds = 0.0


def now():
    return _seconds


def advance(seconds):
    global _seconds
    _seconds += seconds


def pass_seconds(rows):
    """With nothing cached. As on a CPU, the first few rows are nearly free."""
    return 0.01 * (max(1, rows / 5) + rows / 100)


def _forward_seconds(seq_inputs):
    attention = sum(each.start * (READING + (len(each) - 1) * ATTENDING) for each in seq_inputs)
    share = 1 if seq_inputs[0].hidden is None else HEAD_SHARE
    return share * (pass_seconds(sum(map(len, seq_inputs))) + attention)


def _charge(owner, name, seconds):
    real = getattr(owner, name)

    def charged(self, *arguments):
        advance(seconds(*arguments))
        return real(self, *arguments)

    setattr(owner, name, charged)


def _trainer(module):
    _charge(module.Trainer, "step", lambda rate: TRAINING_STEP)
    _charge(module.Trainer, "agreement", lambda: EVALUATION)


def _profiler(module):
    module.perf_counter = now
    module._MOST_LAPS = module._FEWEST_LAPS  # This clock has no noise to average out.


def _monotonic(module):
    module.time = SimpleNamespace(monotonic=now)


_PATCHES = {
    "ovspec_pipelines.runners.paged.runner": lambda m: _charge(
        m.PagedRunner, "forward", _forward_seconds
    ),
    "ovspec_pipelines.runners.static.runner": lambda m: _charge(
        m.StaticRunner, "forward", _forward_seconds
    ),
    "ovspec_pipelines.speculation.pricing.profiler": _profiler,
    "ovspec_pipelines.speculation.pricing.cost_tracker": lambda m: setattr(m, "perf_counter", now),
    "ovspec.bench.probe": _monotonic,
    "ovspec.training.checkpoint": _monotonic,
    "ovspec.training.hardware": lambda m: setattr(
        m.Hardware, "speed", lambda _: MULTIPLY_ADDS_A_SECOND
    ),
    "ovspec.training.trainer": _trainer,
}


class _PatchOnImport:
    @staticmethod
    def find_spec(name, path, target=None):
        spec = PathFinder.find_spec(name, path) if name in _PATCHES else None
        if spec:
            execute = spec.loader.exec_module

            def execute_and_patch(module):
                execute(module)
                _PATCHES[name](module)

            spec.loader.exec_module = execute_and_patch
        return spec


def install():
    if _PatchOnImport not in sys.meta_path:
        sys.meta_path.insert(0, _PatchOnImport)
        for name in _PATCHES.keys() & sys.modules.keys():
            _PATCHES[name](sys.modules[name])
