"""What the rest of the product needs to know of a target's configuration."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ovspec_conversion.specs.detect import PARAMS, method_of, read_config
from ovspec_conversion.specs.families import FAMILIES
from ovspec_conversion.specs.gemma4 import is_later_gemma4, plain_gemma4
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.hub import ADAPTER_CONFIG

RECURRENT = ("linear_attention", "conv")  # the layer_types that keep a state and no KV cache
_MAX_LAYERS = 10_000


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
    # Each layer's window, 0 for none. If it is empty, the windows are as the graph has them.
    windows: tuple[int, ...] = ()
    long_context: int = 0  # the most with the long factors; 0 without LongRoPE
    rope: Rope = field(default_factory=Rope)
    image_layers: int = 0  # how many of the first layers have image features added to their output
    recurrent: bool = False  # whether some layers keep a state in place of keys and values
    # By the kind of layer, the cache that Gemma 4's later layers and its assistant read.
    shared_kv: Mapping[str, SharedKV] = field(default_factory=dict)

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


def text_config(config: Mapping[str, Any]) -> dict[str, Any]:
    """The config of the text model, which a multimodal model nests, with its family's defaults."""
    inner = config.get("text_config")
    text = inner if isinstance(inner, dict) else config
    text = plain_gemma4(text) if is_later_gemma4(text) else text
    return {**FAMILIES.get(str(text.get("model_type")), {}), **text}


def read_target(folder: Path) -> TargetSpec:
    if (folder / ADAPTER_CONFIG).exists() and not (folder / "config.json").exists():
        raise OvspecError(
            f"{folder} is an adapter, not a model; give its base model, and this with --lora."
        )
    path, config = folder / "config.json", read_config(folder)
    if method_of(config, folder):
        raise OvspecError(
            f"{folder} is a draft head, not a target; give it as the draft of its target."
        )
    if "n_layers" in config and (folder / PARAMS).exists():
        raise OvspecError(
            f"{folder} is in Mistral's own format; use its checkpoint for transformers."
        )
    return target_of(config, path)


def target_of(whole: Mapping[str, Any], path: Path) -> TargetSpec:
    config = text_config(whole)

    def size(key: str, source: Mapping[str, Any] = config) -> int:
        value = source.get(key)
        if not isinstance(value, int) or value < 1:
            raise OvspecError(
                f"{path} gives no valid {key}; use a decoder-only text model such as Llama or Qwen."
            )
        return value

    try:
        rope = Rope.read(config)
    except ValueError:  # An unknown RoPE is no error here: the exporter may still support it.
        rope = Rope()
    context, long_context = size("max_position_embeddings"), 0
    if rope.kind in ("longrope", "su"):
        context, long_context = size("original_max_position_embeddings", rope.parameters), context
    if (layers := size("num_hidden_layers")) > _MAX_LAYERS:
        raise OvspecError(f"{path} gives more than {_MAX_LAYERS} layers; correct it.")

    slides = config.get("sliding_window") and config.get("use_sliding_window", True)
    window, kinds = size("sliding_window") if slides else 0, config.get("layer_types")
    sliding = []
    if window and isinstance(kinds, list):
        sliding = [kind == "sliding_attention" for kind in kinds]
    elif window and config.get("sliding_window_pattern"):
        sliding = [(i + 1) % size("sliding_window_pattern") > 0 for i in range(layers)]
    if window >= max(context, long_context):
        window, sliding = 0, [False] * layers  # The zeros overrule a graph that has the window.
    shared_kv = {}
    if config.get("model_type") == "gemma4_text" and isinstance(kinds, list):
        shared = size("num_kv_shared_layers") if config["num_kv_shared_layers"] else 0
        for layer, kind in enumerate(kinds[: layers - shared]):
            full = kind == "full_attention"
            fewer = "global_" * bool(full and config.get("attention_k_eq_v"))
            heads = size(f"num_{fewer}key_value_heads")
            shared_kv[str(kind)] = SharedKV(layer, heads, size("global_" * full + "head_dim"))
    vision = whole.get("vision_config")
    deep = vision.get("deepstack_visual_indexes") if isinstance(vision, dict) else None
    return TargetSpec(
        layers=layers,
        hidden_size=size("hidden_size"),
        vocab_size=size("vocab_size"),
        context=context,
        sliding_window=window or None,
        windows=tuple(window * each for each in sliding),
        long_context=long_context,
        rope=rope,
        image_layers=len(deep) if isinstance(deep, list) else 0,
        recurrent=isinstance(kinds, list) and any(kind in kinds for kind in RECURRENT),
        shared_kv=shared_kv,
    )
