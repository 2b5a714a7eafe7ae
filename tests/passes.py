"""Ways to run single passes of a model, below the engine."""

import numpy as np

import ovspec
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef

STOCK = place(exact=True, kernels="stock")


def runner_of(folder, placement=place(), taps=()):  # noqa: B008
    return load_target(ModelRef(folder, placement), ovspec.SchedulerConfig(), taps)


def prefill(runner, tokens, hidden=None):
    """The logits and the hidden states of a text, from one pass."""
    runner.admit(9, tokens, reuse=False)
    [output] = runner.forward([SequenceInput(9, 0, tokens, logits=len(tokens), hidden=hidden)])
    runner.release(9)
    return output.logits.copy(), None if output.hidden is None else output.hidden.copy()


def operations_of(runner):
    graph = runner._request.get_compiled_model().get_runtime_model()
    return [node.get_rt_info()["layerType"].astype(str) for node in graph.get_ops()]


def row_errors(ours, theirs):
    """For each row, the distance between the two over the size of the second."""
    return np.linalg.norm(ours - theirs, axis=1) / np.linalg.norm(theirs, axis=1)
