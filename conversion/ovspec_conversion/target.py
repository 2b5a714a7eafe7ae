"""What the rest of the product needs to know of a target's configuration."""

from dataclasses import dataclass
from pathlib import Path

from ovspec_conversion.errors import OvspecError
from ovspec_conversion.files import read_json


@dataclass(frozen=True)
class TargetSpec:
    layers: int
    hidden_size: int
    vocab_size: int
    context: int  # the most tokens in a sequence
    sliding_window: int | None

    @property
    def default_taps(self) -> tuple[int, ...]:
        """The layers whose inputs an EAGLE3 head reads unless it names others."""
        return tuple(sorted((2, self.layers // 2, self.layers - 3)))  # Heads read them in order.


def read_target(folder: Path) -> TargetSpec:
    path = folder / "config.json"
    config = read_json(path)
    if "draft_vocab_size" in config:
        raise OvspecError(
            f"{folder} is a draft head, not a target; give it as the draft of its target."
        )

    def size(key: str) -> int:
        value = config.get(key)
        if not isinstance(value, int) or value < 1:
            raise OvspecError(
                f"{path} gives no valid {key}; use a decoder-only text model such as Llama or Qwen."
            )
        return value

    slides = config.get("sliding_window") and config.get("use_sliding_window", True)
    return TargetSpec(
        layers=size("num_hidden_layers"),
        hidden_size=size("hidden_size"),
        vocab_size=size("vocab_size"),
        context=size("max_position_embeddings"),
        sliding_window=size("sliding_window") if slides else None,
    )
