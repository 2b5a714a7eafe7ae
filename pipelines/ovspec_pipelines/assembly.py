"""From a pipeline's constructor arguments to a working engine."""

import time
from dataclasses import dataclass, field, replace
from typing import Any

from openvino_genai import Tokenizer

from ovspec_conversion.cache import head_ir, target_ir
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.sources import Source
from ovspec_conversion.target import read_target
from ovspec_pipelines import text
from ovspec_pipelines.config import GenerationConfig, SchedulerConfig
from ovspec_pipelines.drafters.base import Drafter
from ovspec_pipelines.drafters.eagle3 import Eagle3Drafter
from ovspec_pipelines.drafters.lookup import LookupDrafter
from ovspec_pipelines.engine import Engine
from ovspec_pipelines.runners.devices import Placement
from ovspec_pipelines.runners.loading import Stored, load_pair, load_target


@dataclass(frozen=True)
class DraftModel:
    """Made by `draft_model`."""

    source: Source
    device: str = ""
    properties: dict[str, Any] = field(default_factory=dict)


def draft_model(models_path: Source, device: str = "", **properties: Any) -> DraftModel:
    """Names a head for a pipeline's `draft_model`. By default it runs where the target does."""
    return DraftModel(models_path, device, properties)


@dataclass(frozen=True)
class Assembly:
    engine: Engine
    tokenizer: Tokenizer
    defaults: GenerationConfig
    vocab_size: int
    load_seconds: float


def assemble(
    source: Source,
    device: str,
    *,
    draft_model: DraftModel | None = None,
    prompt_lookup: bool | None = None,
    exact: bool = False,
    kernels: str = "auto",
    scheduler_config: SchedulerConfig | None = None,
    **properties: Any,
) -> Assembly:
    started = time.perf_counter()
    placement = Placement(device, properties, exact, kernels)
    head_placement = placement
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
    scheduling = SchedulerConfig._copy_of(scheduler_config or SchedulerConfig())

    folder, head = target_ir(source)
    if draft_model:
        head = head_ir(draft_model.source, folder)
    tokenizer = text.read_tokenizer(folder)
    defaults = text.read_defaults(folder, tokenizer)
    placement.announce()

    drafters: list[Drafter] = []
    if prompt_lookup or (head and prompt_lookup is None):
        # First, so that the head can carry on from what the lookup finds.
        drafters.append(LookupDrafter(beside_head=head is not None))
    if head:
        pair = load_pair(Stored(folder, placement), Stored(head, head_placement), scheduling)
        target = pair.target
        drafters.append(Eagle3Drafter(pair.head, pair.target_ids))
    else:
        target = load_target(Stored(folder, placement), scheduling)
    vocab_size = read_target(folder).vocab_size
    seconds = time.perf_counter() - started
    return Assembly(Engine(target, drafters), tokenizer, defaults, vocab_size, seconds)
