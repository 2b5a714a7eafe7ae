"""Runs the engine's kinds of pass on one device, and compares the results with the CPU's.

Run as a module, it prints a line for each check. It gets its own process because a driver can crash
or hang.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from time import perf_counter

import numpy as np

from ovspec import SchedulerConfig
from ovspec.selftest.models import VOCABULARY, WIDTH, save_pair
from ovspec_conversion.storage.errors import summary
from ovspec_conversion.storage.processes import end_with_parent
from ovspec_pipelines.core.batch import Floats, SequenceInput
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.paged.one_tree import WIDEST_MASK
from ovspec_pipelines.runners.placement import ModelRef, Placement
from ovspec_pipelines.speculation.drafters.head import HeadDrafter
from ovspec_pipelines.speculation.models import load_models
from ovspec_pipelines.speculation.pricing import profiler

FAILED = "FAILED"
# relative to the largest value; rounding is well below this, and a wrong mask far above
_TOLERANCE = 0.08
_TEXT = np.random.default_rng(0).integers(0, VOCABULARY, 1000).tolist()
_TREE = Draft(tuple(_TEXT[-6:]), (ROOT, 0, 1, ROOT, 3, 3))

Results = Iterator[Floats]


def _prompt(target: Runner, head: Runner) -> Results:
    with _admitted(target, 0, 90):
        for seq_input in (
            SequenceInput(0, 0, _TEXT[:70], logits=1),
            SequenceInput(0, 70, _TEXT[70:90], logits=3),
        ):
            [output] = target.forward([seq_input])
            assert output.hidden is not None
            yield from (output.logits, output.hidden)


def _tree(target: Runner, head: Runner) -> Results:
    """The text is so short that one wrong key shows. The accepted branch is not the first."""
    with _admitted(target, 0, 30):
        target.forward([SequenceInput(0, 0, _TEXT[:3])])
        for start in 3, 6, 9:
            seq_input = SequenceInput(0, start, [_TEXT[start]], _TREE, logits=7)
            yield target.forward([seq_input])[0].logits
            target.commit(seq_input, [3, 5])


def _long_text(target: Runner, head: Runner) -> Results:
    """A text long enough that the cache must grow."""
    with _admitted(target, 0, 500):
        target.forward([SequenceInput(0, 0, _TEXT[:500])])
        target.reserve(0, 700)
        target.forward([SequenceInput(0, 500, _TEXT[500:690])])
        yield target.forward([SequenceInput(0, 690, _TEXT[690:691], _TREE, logits=7)])[0].logits


def _batch(target: Runner, head: Runner) -> Results:
    return _together(
        target,
        SequenceInput(0, 5, _TEXT[5:6], _TREE, logits=7),
        SequenceInput(1, 40, _TEXT[40:41], logits=1),
        SequenceInput(2, 2, _TEXT[2:20], logits=1),
    )


def _later_trees(target: Runner, head: Runner) -> Results:
    """A mask that is read at the wrong place shows only if its sequence is not the first."""
    return _together(
        target,
        SequenceInput(0, 4, _TEXT[4:5], logits=1),
        SequenceInput(1, 2, _TEXT[2:3], _TREE, logits=7),
        SequenceInput(2, 3, _TEXT[3:4], _binary_tree(4), logits=5),
    )


def _widths(target: Runner, head: Runner) -> Results:
    """A device may find a mask's side by an inexact square root. Two rows are a tree only if
    neither is a known token, which a static shape does not allow."""
    with _admitted(target, 0, 3 + WIDEST_MASK):
        target.forward([SequenceInput(0, 0, _TEXT[:3])])
        for width in range(2, (target.limits.width or WIDEST_MASK) + 1):
            known = _TEXT[3:4] if width > 2 or target.limits.width else []
            tree = SequenceInput(0, 3, known, _binary_tree(width - len(known)), logits=width)
            yield target.forward([tree])[0].logits


def _binary_tree(nodes: int) -> Draft:
    return Draft(tuple(_TEXT[100 : 100 + nodes]), tuple(node // 2 - 1 for node in range(nodes)))


def _together(target: Runner, *seq_inputs: SequenceInput) -> Results:
    """The sequences share a pass, or else take turns."""
    for group in (
        [seq_inputs] if target.limits.batch > 1 else [(seq_input,) for seq_input in seq_inputs]
    ):
        for seq_input in group:
            target.admit(seq_input.sequence, _TEXT[:50], reuse=False)
            target.forward([SequenceInput(seq_input.sequence, 0, _TEXT[: seq_input.start])])
        yield from (output.logits for output in target.forward(group))
        for seq_input in group:
            target.release(seq_input.sequence)


def _head(target: Runner, head: Runner) -> Results:
    """The head, on hidden states with outliers as large as those of real taps."""
    hidden = np.random.default_rng(0).standard_normal((10, WIDTH), np.float32)
    hidden[:2, 7] = 20_000
    with _admitted(target, 0, 20):
        head.forward([SequenceInput(0, 0, _TEXT[:4], hidden=hidden[:4])])
        [output] = head.forward([SequenceInput(0, 4, [], _TREE, logits=6, hidden=hidden[4:])])
        assert output.hidden is not None and output.top_k is not None
        yield from (output.hidden, np.log(output.top_k[1]))


CHECKS: dict[str, Callable[[Runner, Runner], Results]] = {
    "a prompt, in two parts": _prompt,
    "trees, and rolling back": _tree,
    "a long text": _long_text,
    "several sequences": _batch,
    "trees after a plain row": _later_trees,
    "trees of every width": _widths,
    "the head, with outliers": _head,
}


def run(placement: Placement, scratch: Path) -> Iterator[tuple[str, str]]:
    """Yields what was checked, and how it went."""
    folders, started = save_pair(scratch), perf_counter()

    def start(where: Placement) -> tuple[Runner, HeadDrafter]:
        models = load_models(*(ModelRef(folder, where) for folder in folders))
        target, drafter = models.start(SchedulerConfig())
        assert drafter
        return target, drafter

    # With this chunk size, the long text is prefilled in two chunks.
    if not placement.capabilities.paged:
        chunked = {"NPUW_LLM_PREFILL_CHUNK_SIZE": "256"} | placement.properties
        placement = replace(placement, properties=chunked)
    try:
        target, drafter = start(placement)
    except RuntimeError as error:
        yield "compiling", f"{FAILED}: {summary(error)}"
        return
    yield "compiling", f"ok, {perf_counter() - started:.1f} s"

    stock, stock_drafter = start(place(exact=True, kernels="stock"))
    stock.limits = replace(stock.limits, width=target.limits.width)
    for name, check in CHECKS.items():
        try:
            pairs = zip(check(target, drafter.head), check(stock, stock_drafter.head), strict=True)
            worst = np.max([np.abs(a - b).max() / np.abs(b).max() for a, b in pairs])
            yield name, f"{'ok' if worst < _TOLERANCE else FAILED}, off by {worst:.2%}"
        except (RuntimeError, ValueError) as error:
            yield name, f"{FAILED}: {summary(error)}"
            return
    costs = profiler.measure(target, drafter)
    one, eight = (1000 * costs.of_pass(1, rows, 0) for rows in (1, 8))
    yield "a pass of this toy", f"{one:.1f} ms for 1 token, {eight:.1f} ms for 8"


@contextmanager
def _admitted(runner: Runner, sequence: int, tokens: int) -> Iterator[None]:
    runner.admit(sequence, _TEXT[:tokens], reuse=False)
    try:
        yield
    finally:
        runner.release(sequence)


if __name__ == "__main__":
    end_with_parent()
    device, properties, scratch = sys.argv[1:]
    for check_name, outcome in run(place(device, json.loads(properties)), Path(scratch)):
        print(f"  {check_name:<26}{outcome}", flush=True)
