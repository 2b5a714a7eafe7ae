"""Heads from NVIDIA-NeMo/Automodel, whose configuration starts as a copy of the target's."""

from pathlib import Path

import numpy as np

from ovspec_conversion.drafts.config import Config, HeadConfig, llama_config, named_taps
from ovspec_conversion.drafts.eagle3.formats.base import LAYER_IDS, HeadFormat
from ovspec_conversion.specs.head import d2t_of
from ovspec_conversion.storage.checkpoint import (
    TOKEN_FILES,
    Checkpoint,
    Tensors,
    has_weights,
    read_pickle,
)


def has_its_prefix(folder: Path) -> bool:
    return has_weights(folder) and "model.fc.weight" in Checkpoint(folder).shapes


def _head_config(config: Config) -> HeadConfig:
    return llama_config(
        config,
        named_taps(config, LAYER_IDS, outputs=True),
        last_norm="fed back too" if config.get("norm_output") else "before the output layer",
        windows=(),  # Any sliding windows in the config are the target's.
    )


def _restore(tensors: Tensors, folder: Path) -> Tensors:
    """Without d2t, the draft vocabulary is in the run's own files, as the target's ids."""
    # A run saves its weights in model/consolidated, below those files.
    places = [folder, *(folder.resolve().parents[1:2] if folder.name == "consolidated" else [])]
    paths = [place / name for place in places for name in TOKEN_FILES if (place / name).is_file()]
    if "d2t" in tensors or not paths:
        return tensors
    stored = read_pickle(paths[0])
    ids = np.asarray(stored.get("selected_token_ids") if isinstance(stored, dict) else stored)
    if ids.ndim != 1 or ids.dtype.kind not in "iu":
        raise ValueError(f"has no d2t, and no selected_token_ids in {paths[0].name}; get it again")
    return tensors | {"d2t": d2t_of(ids)}


FORMAT = HeadFormat("NeMo", ("LlamaEagle3DraftModel",), _head_config, _restore)
