"""What each EAGLE3 format defines: its names, its config's meaning and its tensors' fix-ups."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ovspec_conversion.drafts.config import Config, HeadConfig
from ovspec_conversion.storage.checkpoint import Tensors

LAYER_IDS = "eagle_aux_hidden_state_layer_ids"


@dataclass(frozen=True)
class HeadFormat:
    name: str
    architectures: tuple[str, ...]
    head_config: Callable[[Config], HeadConfig]
    restore: Callable[[Tensors, Path], Tensors] = lambda tensors, folder: tensors
