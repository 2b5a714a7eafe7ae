"""What the engine and the drafters need to know of a target, from its description."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.specs.detect import PARAMS, method_of, read_config
from ovspec_conversion.specs.encoder import ENCODER_FAMILIES
from ovspec_conversion.specs.families import describe
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.hub import ADAPTER_CONFIG, gguf_file_of


class SharedKV(NamedTuple):
    layer: int
    heads: int
    size: int


@dataclass(frozen=True)
class TargetSpec:
    layers: int
    hidden_size: int
    vocab_size: int
    context: int  # the most tokens in a sequence, or with LongRoPE, in one with its short factors
    sliding_window: int | None  # None also if it is at least as long as the context
    # Each attention's window, 0 for none. If it is empty, the windows are as the graph has them.
    windows: tuple[int, ...] = ()
    long_context: int = 0  # the most with the long factors; 0 without LongRoPE
    rope: Rope = field(default_factory=Rope)
    image_layers: int = 0  # how many of the first layers have image features added to their output
    recurrent: bool = False  # whether some layers keep a state in place of keys and values
    # By the kind of layer, the cache that Gemma 4's later layers and its assistant read.
    shared_kv: Mapping[str, SharedKV] = field(default_factory=dict)
    family: str = ""  # the model_type of its text model

    @property
    def tree_context(self) -> int:
        """The longest sequence that can take a tree. OpenVINO's sliding window counts cache slots,
        and a tree node's slot can be later than its position."""
        return self.sliding_window or self.context

    def reached(self, windows: Sequence[int]) -> tuple[int, ...]:
        """The windows, with 0 for each that no sequence of this target can outgrow."""
        return tuple(each * (each < max(self.context, self.long_context)) for each in windows)

    @property
    def default_taps(self) -> tuple[int, ...]:
        """The layers whose inputs an EAGLE3 head reads unless it names others."""
        return tuple(sorted((2, self.layers // 2, self.layers - 3)))  # Heads read them in order.


def read_target(folder: Path) -> TargetSpec:
    return target_of(*_config_of(folder))


def read_decoder(folder: Path) -> DecoderSpec:
    return decoder_of(*_config_of(folder))


def decoder_of(config: Mapping[str, Any], path: Path) -> DecoderSpec:
    """`path` is what errors call the config."""
    if config.get("model_type") in ENCODER_FAMILIES:
        raise OvspecError(
            f"{path} is of an embedding model or a reranker, which writes no text; "
            "use it through `ovspec serve`."
        )
    try:
        return describe(config)
    except OvspecError:
        raise
    except ValueError as problem:
        raise OvspecError(f"{path} {problem}.") from None


def target_of(config: Mapping[str, Any], path: Path) -> TargetSpec:
    decoder = decoder_of(config, path)
    attentions, context, long_context = decoder.attentions, decoder.context, 0
    if decoder.rope.kind in ("longrope", "su"):
        key = "original_max_position_embeddings"
        context, long_context = decoder.rope.parameters.get(key, 0), context
        if not isinstance(context, int) or context < 1:
            raise OvspecError(f"{path} gives no valid {key} for its LongRoPE; set it.")
    windows = tuple(mixer.window for mixer in attentions.values())
    shared_kv = {
        mixer.kind: SharedKV(layer, mixer.kv_heads, mixer.head_dim)
        for layer, mixer in attentions.items()
        if decoder.family == "gemma4_text" and mixer.reads is None
    }
    vision = config.get("vision_config")
    deep = vision.get("deepstack_visual_indexes") if isinstance(vision, dict) else None
    return TargetSpec(
        layers=len(decoder.layers),
        hidden_size=decoder.hidden_size,
        vocab_size=decoder.vocab_size,
        context=context,
        sliding_window=max(windows, default=0) or None,
        windows=windows if decoder.windows_are_known else (),
        long_context=long_context,
        rope=decoder.rope,
        image_layers=len(deep) if isinstance(deep, list) else 0,
        recurrent=len(attentions) < len(decoder.layers),
        shared_kv=shared_kv,
        family=decoder.family,
    )


def _config_of(folder: Path) -> tuple[dict[str, Any], Path]:
    """A target's config, and the user's file that it came from."""
    if (folder / ADAPTER_CONFIG).exists() and not (folder / "config.json").exists():
        raise OvspecError(
            f"{folder} is an adapter, not a model; give its base model, and this with --lora."
        )
    config = read_config(folder)
    if method_of(config, folder):
        raise OvspecError(
            f"{folder} is a draft head, not a target; give it as the draft of its target."
        )
    if "n_layers" in config and (folder / PARAMS).exists():
        raise OvspecError(
            f"{folder} is in Mistral's own format; use its checkpoint for transformers."
        )
    return config, gguf_file_of(folder) or folder / "config.json"
