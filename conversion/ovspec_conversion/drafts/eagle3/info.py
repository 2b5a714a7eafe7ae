"""What `ovspec inspect` says of an EAGLE3 head."""

from pathlib import Path

from ovspec_conversion.drafts.config import Config
from ovspec_conversion.drafts.eagle3.formats.registry import head_config_of
from ovspec_conversion.drafts.info import ModelInfo, count_in, rows_of, sizes
from ovspec_conversion.drafts.stored_ir import is_converted, read_head_ir
from ovspec_conversion.drafts.weight_loader import common_name
from ovspec_conversion.storage.checkpoint import Checkpoint, has_weights
from ovspec_conversion.storage.ir import is_ir

_EMBEDDING_NORM = "layers.0.input_layernorm.weight"


def describe(config: Config, source: Path) -> ModelInfo:
    head_format, head_config = head_config_of(config, source)
    stored = Checkpoint(source).shapes if has_weights(source) else {}
    shapes = {common_name(name): shape for name, shape in stored.items()}
    info: ModelInfo = {"dialect": head_format.name} | sizes(head_config.raw, shapes)
    if head_format.name == "NeMo" and not shapes:  # NeMo's config gives the target's layer count.
        info |= sizes({**head_config.raw, "num_hidden_layers": 1}, shapes)

    taps, windows, shared = head_config.taps, head_config.windows, None
    if shapes:
        table, read = shapes.get("embed_tokens.weight", ()), shapes.get(_EMBEDDING_NORM)
        borrows = {"embedding": table[1:] != read, "output layer": "lm_head.weight" not in shapes}
        shared = [part for part, borrowed in borrows.items() if borrowed]
    elif is_converted(source):
        requirements = read_head_ir(source)[1]
        taps, windows = requirements.taps, requirements.windows
        shared = ["embedding"] if requirements.embedding_width else []
        info["dialect"] = "converted"
    elif is_ir(source):
        info["dialect"], shared = f"{head_format.name}, exported by optimum-cli", ["embedding"]
    draft_vocab = rows_of(shapes, "d2t") or rows_of(shapes, "lm_head.weight")
    draft_vocab = draft_vocab or count_in(config, "draft_vocab_size") or info["vocab_size"]
    return info | {
        "draft_vocab_size": draft_vocab,
        "taps": taps,
        "shared": shared,
        "rope_theta": head_config.rope.theta,
        "rope_type": head_config.rope.kind,
        "sliding_window": max(windows, default=0) or None,
    }
