"""What a run is asked to do, checked before any long work starts."""

import shutil
from dataclasses import dataclass, replace
from math import prod
from pathlib import Path

import torch

from ovspec import OvspecError
from ovspec.training.data import image_source, user_prompts
from ovspec.training.data.scripts import processor_for
from ovspec.training.data.template import Template
from ovspec.training.hardware import Hardware
from ovspec.training.model.transfer import Sibling
from ovspec.training.start import Start, checkpoint, default_start, sibling_and_head
from ovspec_conversion import bundle
from ovspec_conversion.export.extract_text import keeps_vision
from ovspec_conversion.graph.matching import is_constant
from ovspec_conversion.resolve import target_ir
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.files import cache_folder, check_free, digest, stamp
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.inputs.processor import TEXT_ONLY

_EPOCHS = 2
# The time for training is estimated from the speed of matrix products, and may be half of what is
# needed. It gets that margin, and time to prepare the head, out of at most this share of the run.
_SPARE_SHARE, _PREPARING_SECONDS = 0.2, 300
# In f32, training a head of the usual size on one token takes as long as this many multiply-adds.
_STEP_COST = 70e6
_PRODUCTS_SHARE = 0.3  # of that time; bf16 speeds up nothing else
_SPARE_BYTES = 1 << 30


@dataclass(frozen=True)
class TrainingOptions:
    target: str
    output: Path
    minutes: float
    compact: bool = False
    prompts: Path | None = None
    head: str | None = None  # a head to continue training from
    sibling: str | None = None  # the model that `head` was made for if not the target, or "none"
    images: Path | None = None  # a folder of images


@dataclass(frozen=True)
class TrainingPlan:
    target: Path  # the target's IR folder
    taps: tuple[int, ...]
    templates: list[Template]
    images: list[Path]
    start: Start
    seconds: float
    hardware: Hardware
    token_seconds: float  # the time to train on one token for all epochs
    work: Path

    def has_enough(self, tokens: int, spent: float) -> bool:
        """Whether to stop generating text, because the time left is needed to train on `tokens`."""
        training = tokens * self.token_seconds
        ample = min(2 * training + _PREPARING_SECONDS, _SPARE_SHARE * self.seconds)
        return self.seconds - spent <= max(training, ample)


def make_plan(options: TrainingOptions) -> TrainingPlan:
    check_free(options.output)
    source = bundle.split(bundle.locate_target(options.target))[0]
    spec, vision = read_target(source), keeps_vision(source)
    if options.images and not vision:
        raise OvspecError(TEXT_ONLY)
    templates = user_prompts.read(options.prompts, with_images=vision) if options.prompts else {}
    images = image_source.files_in(options.images) if options.images else []
    taps = spec.default_taps
    if min(taps) < 0 or max(taps) >= spec.layers:
        raise OvspecError(
            f"{options.target} has {spec.layers} layers, too few to tap; use it with no head."
        )
    start: Start = None
    sibling = None
    if options.sibling and options.sibling.lower() != "none":
        sibling = sibling_and_head(options.sibling, options.head)
    elif options.head:
        start = checkpoint(options.head)
        taps = start.requirements.taps_in(spec, options.head)

    target, _ = target_ir(options.target)
    user_prompts.check(templates, processor_for(target, spec.context))
    if sibling:
        start = Sibling.of(*sibling, target, str(options.sibling))

    # The same command must find the same folder in every release, so this key must not change.
    parts = [
        part for part in (list(templates.values()), options.head, options.sibling, images) if part
    ]
    key = digest(stamp(target), str(options.output.resolve()), float(options.minutes), *parts)
    hardware = Hardware.best()
    plan = TrainingPlan(
        target=target,
        taps=taps,
        templates=list(templates.values()),
        images=images,
        start=start,
        seconds=60 * options.minutes,
        hardware=hardware,
        token_seconds=_EPOCHS * _step_seconds(start, hardware),
        work=cache_folder("training") / key,
    )
    _check_disk(plan, token_bytes=2 * spec.hidden_size * (len(taps) + 1))
    # The default comes last, since it may download a model.
    return plan if options.head or options.sibling else replace(plan, start=default_start(target))


def _step_seconds(start: Start, hardware: Hardware) -> float:
    """The time to train on one token once."""
    head = start.head if isinstance(start, Sibling) else start
    cost = _STEP_COST * (max(1.0, head.hidden_size / 576) ** 2 if head else 1.0)
    in_f32 = replace(hardware, bf16=False)
    return cost * (_PRODUCTS_SHARE / hardware.speed() + (1 - _PRODUCTS_SHARE) / in_f32.speed())


def _check_disk(plan: TrainingPlan, token_bytes: int) -> None:
    weights = sum(
        prod(node.get_input_shape(1))
        for node in read_ir(plan.target).get_ops()
        if node.get_type_name() == "MatMul" and is_constant(node.input_value(1))
    )
    # Assume the fastest generation, on 4-bit weights: about three times as fast as floats.
    writing_seconds = weights / (3 * Hardware(torch.device("cpu"), bf16=False).speed())
    needed = token_bytes * plan.seconds / (writing_seconds + plan.token_seconds) + _SPARE_BYTES
    plan.work.parent.mkdir(parents=True, exist_ok=True)
    written = sum(path.stat().st_size for path in plan.work.glob("*/*"))
    free = shutil.disk_usage(plan.work.parent).free
    if needed - written > free:
        raise OvspecError(
            f"Training could need {needed / 1e9:.1f} GB in {plan.work.parent}, and "
            f"{free / 1e9:.1f} GB is free; free some, lower --minutes, or set OVSPEC_CACHE to a "
            "folder on another disk."
        )
