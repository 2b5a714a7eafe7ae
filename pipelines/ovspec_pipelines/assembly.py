"""From a pipeline's constructor arguments to a working engine."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ovspec_conversion.cache import head_ir, target_ir
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.sources import Source
from ovspec_pipelines.config import NO_ADAPTERS, SchedulerConfig
from ovspec_pipelines.drafters.base import Drafter
from ovspec_pipelines.drafters.eagle3 import Eagle3Drafter
from ovspec_pipelines.drafters.lookup import LookupDrafter
from ovspec_pipelines.engine import Engine
from ovspec_pipelines.runners.devices import Placement
from ovspec_pipelines.runners.loading import Stored, compile_pair, compile_target
from ovspec_pipelines.settings import copy_of
from ovspec_pipelines.timing import cached_costs, quickest


@dataclass(frozen=True)
class DraftModel:
    """Made by `draft_model`."""

    source: Source
    device: str = ""
    properties: dict[str, Any] = field(default_factory=dict)


def draft_model(models_path: Source, device: str = "", **properties: Any) -> DraftModel:
    """Names a head for a pipeline's `draft_model`. By default it runs where the target does."""
    return DraftModel(models_path, device, properties)


def assemble(
    source: Source,
    device: str,
    /,
    *,
    draft_model: DraftModel | None = None,
    prompt_lookup: bool | None = None,
    exact: bool = False,
    kernels: str = "auto",
    scheduler_config: SchedulerConfig | None = None,
    adapters: object = None,
    **properties: Any,
) -> tuple[Engine, Path]:
    """Also returns the target's IR folder, which has the tokenizer."""
    if adapters is not None:
        raise OvspecError(NO_ADAPTERS)
    if properties.pop("ATTENTION_BACKEND", "PA") != "PA":
        raise OvspecError("Attention is always paged here; leave ATTENTION_BACKEND out.")
    placement = head_placement = Placement(device, properties, exact, kernels)
    if isinstance(draft_model, DraftModel):
        head_placement = replace(
            placement,
            device=draft_model.device or device,
            properties=draft_model.properties or properties,
        )
    elif draft_model is not None:
        raise OvspecError(
            f"draft_model is a {type(draft_model).__name__}; make it with ovspec.draft_model(path)."
        )
    scheduling = copy_of(SchedulerConfig, scheduler_config or SchedulerConfig())

    folder, head = target_ir(source)
    if draft_model:
        head = head_ir(draft_model.source, folder)

    stored = [
        quickest(Stored(folder, placement)),
        *([Stored(head, head_placement)] if head else []),
    ]
    compiled = compile_pair(*stored) if head else compile_target(stored[0])
    placement.announce()
    costs = cached_costs(stored, lambda: compiled) if head or prompt_lookup else None
    target, *heads = compiled.runners(scheduling)

    drafters: list[Drafter] = [Eagle3Drafter(runner) for runner in heads]
    if prompt_lookup or (head and prompt_lookup is None):
        # First, so that the head can carry on from what the lookup finds.
        drafters.insert(0, LookupDrafter(beside_head=head is not None))
    return Engine(target, drafters, costs), folder
