"""Rounds of writing text and fitting a new head to it, so that memory does not limit the text."""

import logging
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel

from ovspec.training.checkpoint import Evaluation
from ovspec.training.data.scripts import Scripts
from ovspec.training.hardware import Hardware
from ovspec.training.model.init import init_head
from ovspec.training.model.teacher import Teacher
from ovspec.training.trainer import Recipe, Trainer, schedule
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.specs.target import read_target
from tools.gpu_training.corpus import DeviceCorpus
from tools.gpu_training.feed import feed
from tools.gpu_training.packs import DevicePacks
from tools.gpu_training.target import Target
from tools.gpu_training.writer import Writer

_RECIPE = Recipe(step_tokens=12_000, common_tokens=6144, random_tokens=2048, muon_iterations=5)
_CONTEXT = 4096
_CHECKS = 2  # in a round
# cuDNN's attention would make a new plan for every pack's shape.
_ATTENTION = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class Options:
    """The command's help explains each."""

    rounds: int
    writing: float
    fitting: float
    rate: float
    width: int
    heads: int
    head_dim: int
    lanes: int
    cache: float
    corpus: float
    workers: int
    seed: int
    device: torch.device


class Run:
    def __init__(self, folder: Path, options: Options) -> None:
        self._folder, self._options = folder, options
        self._hardware = Hardware(options.device, bf16=options.device.type != "cpu")
        context = min(_CONTEXT, read_target(folder).context)
        self._feed = feed(folder, context, options.seed, options.workers)
        self._scripts = Scripts(folder, context, [], Random())
        dtype = torch.bfloat16 if self._hardware.bf16 else torch.float32
        self._target = Target(folder, options.device, dtype)

    def train(self) -> HeadSpec:
        options, target = self._options, self._target
        torch.manual_seed(options.seed)
        width = (len(target.taps) + 1) * target.spec.hidden_size
        corpus = DeviceCorpus(int(options.corpus * 1e9), width, options.device)
        self._write(corpus)
        teacher = Teacher.of(self._folder, corpus, target.taps)
        head = init_head(teacher, options.width, options.heads, options.head_dim)
        packs = DevicePacks(corpus, teacher, options.seed)
        trainer = Trainer(head, teacher, self._hardware, packs, _RECIPE)
        for number in range(options.rounds):
            if number:
                self._write(corpus)
                packs.renew()
            with sdpa_kernel(_ATTENTION):
                self._fit(trainer, number)
        return trainer.student.to_spec()

    def _write(self, corpus: DeviceCorpus) -> None:
        """Replaces the corpus. Stops on time, or when it is full."""
        options, target = self._options, self._target
        corpus.clear()
        torch.cuda.empty_cache()
        pages = int(options.cache * 1e9) // target.page_bytes
        writer = Writer(target, self._scripts, self._feed, corpus, options.lanes, pages)
        started = time.monotonic()
        while (seconds := time.monotonic() - started) < options.writing and not writer.is_full:
            writer.step()
        writer.finish()
        log.info(
            "Wrote %s tokens in %s texts in %.0f s; a full cache cut %d short",
            *(f"{corpus.tokens:,}", f"{len(corpus):,}", seconds, writer.cut_short),
        )

    def _fit(self, trainer: Trainer, number: int) -> None:
        options, started, checks = self._options, time.monotonic(), 0
        while checks < _CHECKS:
            share = (time.monotonic() - started) / options.fitting
            loss = trainer.step(options.rate * schedule((number + share) / options.rounds))
            if int(share * _CHECKS) > checks:
                checks, check = int(share * _CHECKS), Evaluation(0, loss, trainer.agreement())
                log.info(
                    "Round %d: trained on %s tokens; held out, %.3f per pass, first guess %.3f",
                    *(number + 1, f"{trainer.trained_tokens:,}"),
                    *(check.tokens_per_pass, check.agreement[0]),
                )
