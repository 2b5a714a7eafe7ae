"""Saves what the tests under Wine take from Linux: `python from_linux.py FOLDER`.

That is the tiny checkpoints, which only PyTorch can make, and some converted models with their
logits here.
"""

import sys
from pathlib import Path

import numpy as np

import tiny
from ovspec_conversion import bundle
from passes import prefill, runner_of
from support import SMOL

COMPARED = {"smol": "int8", "llama": "int4", "gemma3_text": "int8", "qwen3_5_text": "int8"}


def logits_of(folder):
    return prefill(runner_of(folder / "target"), tiny.tokens(40))[0]


def save(models):
    for family in tiny.TARGETS:
        tiny.save_target(family, models / family)
    for name, weights in COMPARED.items():
        folder = models / "from-linux" / name
        bundle.convert(SMOL if name == "smol" else models / name, folder, None, weights)
        np.save(folder / "logits.npy", logits_of(folder))


if __name__ == "__main__":
    save(Path(sys.argv[1]).absolute())
