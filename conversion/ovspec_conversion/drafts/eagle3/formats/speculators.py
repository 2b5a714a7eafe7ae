"""Heads from vllm-project/speculators, whose layers have a configuration of their own."""

from pathlib import Path

from ovspec_conversion.drafts.config import Config, HeadConfig, llama_config, named_taps
from ovspec_conversion.drafts.eagle3.formats.base import LAYER_IDS, HeadFormat
from ovspec_conversion.storage.checkpoint import Tensors


def _head_config(config: Config) -> HeadConfig:
    layer = config.get("transformer_layer_config")
    if not isinstance(layer, dict):
        raise ValueError("has no transformer_layer_config in config.json; get it again")
    return llama_config(
        {**layer, **config},
        named_taps(config, LAYER_IDS, outputs=False),
        last_norm="fed back too" if config.get("norm_output") else "before the output layer",
    )


def _restore(tensors: Tensors, folder: Path) -> Tensors:
    """Drops the copies of the target's last norm and output layer that the trainer's loss used."""
    return {name: tensor for name, tensor in tensors.items() if not name.startswith("verifier_")}


FORMAT = HeadFormat("speculators", ("Eagle3Speculator", "Eagle3DraftModel"), _head_config, _restore)
