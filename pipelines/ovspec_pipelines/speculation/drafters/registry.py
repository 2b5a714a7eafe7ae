"""The drafting methods, one to a row."""

from collections.abc import Callable
from dataclasses import dataclass

from ovspec_conversion.drafts import markov
from ovspec_pipelines.runners.input_builder import InputBuilder
from ovspec_pipelines.speculation.drafters.assistant import AssistantDrafter
from ovspec_pipelines.speculation.drafters.dflash import (
    BlockInputBuilder,
    DFlash2Drafter,
    DFlashDrafter,
    DSparkDrafter,
)
from ovspec_pipelines.speculation.drafters.eagle import EagleDrafter
from ovspec_pipelines.speculation.drafters.head import HeadDrafter
from ovspec_pipelines.speculation.drafters.small import SmallModelDrafter


@dataclass(frozen=True)
class DrafterKind:
    # Takes the head's runner, its requirements, and the compiled last graph if there is one.
    drafter: Callable[..., HeadDrafter]
    input_builder: type[InputBuilder] = InputBuilder
    last_graph: str | None = None  # the file of a stateless graph that gives the final logits
    devices: tuple[str, ...] = ("CPU", "GPU")


# By the method's key in conversion's METHODS.
DRAFTERS = {
    "eagle3": DrafterKind(EagleDrafter, devices=("CPU", "GPU", "NPU")),
    "eagle": DrafterKind(EagleDrafter),
    "mistral-eagle": DrafterKind(EagleDrafter),
    "mtp": DrafterKind(EagleDrafter),
    "gemma4-assistant": DrafterKind(AssistantDrafter),
    "dflash": DrafterKind(DFlashDrafter, BlockInputBuilder),
    "dflash2": DrafterKind(DFlash2Drafter, BlockInputBuilder, markov.FILE),
    "dspark": DrafterKind(DSparkDrafter, BlockInputBuilder, markov.FILE),
    "model": DrafterKind(SmallModelDrafter),
}
