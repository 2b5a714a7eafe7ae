"""From a pipeline's constructor arguments to a working engine."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from ovspec_conversion.resolve import head_ir, target_ir
from ovspec_conversion.storage import pulled
from ovspec_conversion.storage.errors import OvspecError, summary
from ovspec_conversion.storage.files import stamp
from ovspec_conversion.storage.hub import Source
from ovspec_conversion.storage.prefix_store import PrefixStore
from ovspec_pipelines.api.adapters import loras_of
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.core.validation import copy_of
from ovspec_pipelines.engine.engine import Engine
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.devices import candidates, kind_of, place
from ovspec_pipelines.runners.paged.runner import PagedRunner
from ovspec_pipelines.runners.placement import ModelRef, Placement
from ovspec_pipelines.speculation.drafters.base import Drafter
from ovspec_pipelines.speculation.drafters.history import AnswerHistory
from ovspec_pipelines.speculation.drafters.lookup import LookupDrafter
from ovspec_pipelines.speculation.drafters.recycling import RecyclingDrafter
from ovspec_pipelines.speculation.models import load_models
from ovspec_pipelines.speculation.pricing.profiler import cached_costs

log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class DraftModel:
    """Made by `draft_model`."""

    source: Source
    device: str = ""
    properties: dict[str, Any] = field(default_factory=dict)


def draft_model(models_path: Source, device: str = "", **properties: Any) -> DraftModel:
    """Names a head or a small model. By default it runs where the target does."""
    return DraftModel(models_path, device, properties)


def build_engine(
    source: Source,
    device: str,
    on_folder: Callable[[Path], None] = lambda _: None,
    /,
    *,
    draft_model: DraftModel | None = None,
    prompt_lookup: bool | None = None,
    lookup_history: bool = False,
    exact: bool = False,
    kernels: str = "auto",
    scheduler_config: SchedulerConfig | None = None,
    adapters: object = None,
    **properties: Any,
) -> tuple[Engine, ModelRef]:
    """Returns the engine, and the target's IR folder and placement. `on_folder` gets that folder
    before the models are compiled, so that it can refuse early."""
    if properties.pop("ATTENTION_BACKEND", "PA") != "PA":
        raise OvspecError("Attention is always paged here; leave ATTENTION_BACKEND out.")
    if not isinstance(draft_model, DraftModel | None):
        raise OvspecError(
            f"draft_model is a {type(draft_model).__name__}; make it with ovspec.draft_model(path)."
        )
    choices = _choices(device, place(exact=exact, kernels=kernels), properties, draft_model)
    scheduling = copy_of(SchedulerConfig, scheduler_config or SchedulerConfig())

    folder, head = target_ir(pulled.folder_or(source), loras_of(adapters))
    on_folder(folder)
    if draft_model:
        head = head_ir(draft_model.source, folder)
    lookup = bool(prompt_lookup or (head and prompt_lookup is None))
    lookups = _lookups(beside_head=bool(head), remembers=lookup_history) if lookup else []

    def start(placement: Placement, head_placement: Placement) -> Engine:
        target = ModelRef(folder, placement)
        head_ref = ModelRef(head, head_placement) if head else None
        return _engine(target, head_ref, lookups, scheduling)

    for choice in choices[:-1]:
        try:
            return start(*choice), ModelRef(folder, choice[0])
        except RuntimeError as error:
            log.warning("The %s is passed over: %s.", choice[0].device, summary(error))
    return start(*choices[-1]), ModelRef(folder, choices[-1][0])


def _choices(
    device: str, mode: Placement, properties: dict[str, Any], draft: DraftModel | None
) -> list[tuple[Placement, Placement]]:
    """Where the target and the head may run, in the order to try. Only AUTO gives several."""
    draft, choices = draft or DraftModel(""), []
    names = candidates(device, properties)
    for name in ["CPU"] if mode.exact and "CPU" in names else names:
        target = place(name, properties, mode.exact, mode.kernels)
        for other in candidates(draft.device or name, draft.properties or properties):
            # One kind of device's properties mean nothing to another.
            own = draft.properties or (properties if kind_of(other) == kind_of(name) else {})
            # A head on another device need not be exact: it cannot change the text.
            exact = mode.exact and other == "CPU"
            choices.append((target, place(other, own, exact, mode.kernels)))
    return choices


def _lookups(*, beside_head: bool, remembers: bool) -> list[Drafter]:
    history = AnswerHistory() if remembers else None
    lookup = LookupDrafter(beside_head=beside_head, history=history)
    # A head has learnt which tokens follow which, so recycling is only for a target without one.
    return [lookup] if beside_head else [lookup, RecyclingDrafter(shared=remembers)]


def _engine(
    target: ModelRef, head: ModelRef | None, lookups: list[Drafter], config: SchedulerConfig
) -> Engine:
    models = [target, *filter(None, [head])]
    stamps = [stamp(model.folder) for model in models]
    loaded = load_models(target, head, lookup=bool(lookups))
    if warning := loaded.factory.models[0].warning:
        log.warning(warning)
    costs = cached_costs(models, lambda: loaded) if head or lookups else None
    runner, head_drafter = loaded.start(config)
    if not target.placement.capabilities.is_host:
        _try_a_pass(runner, target.placement.device)
    if config.disk_cache_size and config.enable_prefix_caching and isinstance(runner, PagedRunner):
        # An adapter is merged into the target's folder, so its stamp stands for that too.
        identity = version("ovspec"), stamps, [model.placement.identity() for model in models]
        folders, limit = [model.folder for model in models], int(config.disk_cache_size * 2**30)
        runner.keep_prefixes_in(PrefixStore(folders, identity, limit))
    # The lookup comes first, so that the head can carry on from what it finds.
    return Engine(runner, [*lookups, *filter(None, [head_drafter])], costs)


def _try_a_pass(runner: Runner, device: str) -> None:
    """A model's largest activations are those of a text's first token, whichever it is."""
    seq_input = SequenceInput(-1, 0, [1, 2], logits=1)
    runner.admit(seq_input.sequence, seq_input.known, reuse=False)
    try:
        [output] = runner.forward([seq_input])
    except RuntimeError as error:
        if isinstance(error, OvspecError):
            raise
        raise OvspecError(
            f"The {device} cannot run this model ({summary(error)}); use the CPU."
        ) from None
    runner.release(seq_input.sequence)
    if not np.isfinite(output.logits).all():
        raise OvspecError(f"This model overflows f16, in which the {device} computes; use the CPU.")
