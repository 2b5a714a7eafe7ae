"""Heads from SafeAILab/EAGLE: a Llama configuration with `draft_vocab_size`."""

from pathlib import Path
from typing import Any

from ovspec_conversion.checkpoint import read_tensors
from ovspec_conversion.dialects import midlayer
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.head import HeadSpec

ARCHITECTURE = "LlamaForCausalLM"


def read(folder: Path, config: dict[str, Any]) -> HeadSpec:
    if "draft_vocab_size" not in config:
        raise OvspecError(
            f"{folder} is an ordinary model or an EAGLE-1 head (it has no draft_vocab_size); "
            "give an EAGLE3 head as the draft."
        )
    # The RoPE base is the config's, as in SafeAILab's own decoder; its trainer always uses 10,000.
    return midlayer.read(folder, config, read_tensors(folder), taps=None)
