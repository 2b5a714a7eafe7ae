"""Reads the head of a run that was stored in version 1 of the training state."""

from pathlib import Path

import numpy as np
import torch

from ovspec.training.model.teacher import Teacher
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.specs.rope import Rope

CHECKPOINT = "head.pt"


def read_head(path: Path, teacher: Teacher) -> HeadSpec:
    """Version 1 stored only the learnt weights. The rest is derived from the corpus as it was
    then."""
    dataset, vocab_size = teacher.dataset, len(teacher.frequency)
    stored = torch.load(path, weights_only=True)["head"]
    weights = {name.removeprefix("weights."): tensor.numpy() for name, tensor in stored.items()}

    held_out = range(0, len(dataset), max(20, len(dataset) // 48))
    taps = torch.cat([teacher.taps_of(dataset[index])[1:] for index in held_out])
    weights["fc"] /= taps.square().mean(0).sqrt().clamp(1e-6).numpy()
    counts = np.bincount(np.concatenate(list(dataset.texts())), minlength=vocab_size)
    ids = np.sort(np.argsort(-counts, kind="stable")[:8192])
    return HeadSpec.plain(
        **weights,
        d2t=ids - np.arange(len(ids)),
        head_dim=64,
        rope=Rope(100_000.0),
        norm_eps=teacher.tables.norm_eps,
        taps=teacher.taps,
        vocab_size=vocab_size,
        trained_for=teacher.tables.fingerprint,
    )
