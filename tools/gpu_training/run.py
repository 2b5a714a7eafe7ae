"""Writes text, and then fits a new head to it."""

import gc
import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel

from ovspec.training.checkpoint import Evaluation
from ovspec.training.data.scripts import Script, Scripts
from ovspec.training.hardware import Hardware
from ovspec.training.model.teacher import Teacher
from ovspec.training.trainer import Recipe, Trainer, schedule
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.specs.target import read_target
from tools.gpu_training.corpus import DeviceCorpus
from tools.gpu_training.packs import DevicePacks
from tools.gpu_training.target import Target
from tools.gpu_training.writer import Writer

RECIPE = Recipe(step_tokens=12_000, common_tokens=6144, random_tokens=2048, muon_iterations=5)
_RATE = 2e-3
_CONTEXT = 4096
_CHECKS = 8
# cuDNN's attention would make a new plan for every pack's shape.
_ATTENTION = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class Sizes:
    lanes: int
    cache: int  # bytes
    corpus: int  # bytes


def context_of(folder: Path) -> int:
    return min(_CONTEXT, read_target(folder).context)


def write(
    folder: Path, target: Target, feed: Iterator[Script], sizes: Sizes, seconds: float
) -> DeviceCorpus:
    """Stops after `seconds`, or when the corpus is full."""
    width = (len(target.taps) + 1) * target.spec.hidden_size
    corpus = DeviceCorpus(sizes.corpus, width, target.device)
    scripts = Scripts(folder, context_of(folder), [], Random())
    writer = Writer(target, scripts, feed, corpus, sizes.lanes, sizes.cache // target.page_bytes)
    started = reported = time.monotonic()
    while (now := time.monotonic()) < started + seconds and not writer.is_full:
        writer.step()
        if now > reported + seconds / _CHECKS:
            log.info("%.0f s: %s tokens", (reported := now) - started, f"{corpus.tokens:,}")
    writer.finish()
    log.info(
        "Wrote %s tokens in %s texts in %.0f s; a full cache cut %d short",
        *(f"{corpus.tokens:,}", f"{len(corpus):,}", now - started, writer.cut_short),
    )
    del writer
    gc.collect()
    torch.cuda.empty_cache()
    return corpus


def fit(
    head: HeadSpec, teacher: Teacher, packs: DevicePacks, hardware: Hardware, seconds: float
) -> HeadSpec:
    trainer = Trainer(head, teacher, hardware, 0, packs, RECIPE)
    started, checks = time.monotonic(), 0
    with sdpa_kernel(_ATTENTION):
        while checks < _CHECKS:
            share = (time.monotonic() - started) / seconds
            loss = trainer.step(_RATE * schedule(share))
            if share * _CHECKS >= checks + 1:
                check = Evaluation(share * seconds, loss, trainer.agreement())
                checks = int(share * _CHECKS)
                log.info(
                    "%.0f s: trained on %s tokens; held out, %.3f per pass, first guess %.3f",
                    *(check.seconds, f"{trainer.trained_tokens:,}"),
                    *(check.tokens_per_pass, check.agreement[0]),
                )
    return trainer.student.to_spec()
