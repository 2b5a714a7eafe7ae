import argparse
import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ovspec import OvspecError
from ovspec.cli import outlook, terminal
from ovspec_conversion.bundle import split
from ovspec_conversion.describe import describe
from ovspec_conversion.drafts.info import ModelInfo
from ovspec_conversion.needs import USUAL_TOKENS
from ovspec_conversion.specs.encoder import is_encoder, read_encoder
from ovspec_conversion.specs.methods import METHODS
from ovspec_conversion.storage import pulled
from ovspec_conversion.storage.hub import is_gguf, locate
from ovspec_conversion.storage.ir import is_ir
from ovspec_pipelines.kernels.coverage import coverage_in

# By JSON key, in the order shown: the label, and what to print if the value is unknown.
_LINES: dict[str, tuple[str, str | None]] = {
    "kind": ("Kind", None),
    "method": ("Method", None),
    "supported": ("Supported", None),
    "missing": ("What ovspec lacks", None),
    "note": ("Note", None),
    "parameters": ("Parameters", None),
    "download_bytes": ("Download", None),
    "disk_bytes": ("Disk, with the original", None),
    "memory_bytes": (f"Memory, at {USUAL_TOKENS:,} tokens", None),
    "drafter": ("Drafts with", None),
    "dialect": ("Format", None),
    "architecture": ("Architecture", None),
    "weight_format": ("Weights", None),
    "kernel": ("Fast path", None),
    "kernel_reason": ("Why", None),
    "layers": ("Layers", None),
    "hidden_size": ("Hidden size", None),
    "attention_heads": ("Attention heads", None),
    "kv_heads": ("KV heads", None),
    "head_dim": ("Head size", None),
    "vocab_size": ("Vocabulary", None),
    "draft_vocab_size": ("Draft vocabulary", None),
    "block_size": ("Block size", None),
    "context": ("Context", None),
    "sliding_window": ("Sliding window", None),
    "rope_theta": ("RoPE base", None),
    "rope_type": ("RoPE scaling", None),
    "taps": ("Reads the target's layers", "2, N // 2 and N - 3, if the target has N"),
    "default_taps": ("Layers that a head reads", None),
    "shared": ("Borrows from the target", "unknown without the head's weights"),
    "cache_bytes_per_token": ("Cache bytes per token", None),
    "total_cache_bytes_per_token": ("With the target's cache", None),
}
_FAST_PATH = {"layers": "yes, all layers", "matrices": "in part: matrix products", "stock": "no"}
_KINDS = {"target": "language model", "head": "draft head"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", metavar="PATH", help="a folder, a config or GGUF file, or a Hugging Face id"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    args.path = str(pulled.folder_or(args.path))
    path = Path(args.path).expanduser()
    path = path if path.is_file() and not is_gguf(path) else locate(args.path, config_only=True)
    if path.is_dir() and is_encoder(path):
        _print(_of_encoder(path), as_json=args.json)
        return
    if refusal := outlook.refusal(args.path, path):
        info: ModelInfo = {"kind": "target", "supported": False, "note": refusal}
    else:
        info = describe(path)
    more = _kernel(path, info) if not refusal else {}
    if info["kind"] != "head" and not refusal and path.is_dir():
        more |= outlook.of_target(args.path, path)
    info |= more
    info.get("target", {}).update(more)
    _print(info, as_json=args.json, of_target=more)


def _print(info: ModelInfo, *, as_json: bool, of_target: Collection[str] = ()) -> None:
    """The keys `of_target` are shown only once, with a converted folder's target."""
    if as_json:
        print(json.dumps(info, indent=2))
    elif "target" in info:
        _show(info | dict.fromkeys(of_target))
        print()
        _show(info["target"])
    else:
        _show(info)


def _of_encoder(folder: Path) -> ModelInfo:
    try:
        spec = read_encoder(folder)
    except OvspecError as error:
        return {"kind": "embedding", "supported": False, "note": str(error)}
    sizes = {"layers": spec.bert.num_hidden_layers, "hidden_size": spec.bert.hidden_size}
    return {"kind": spec.kind, "supported": True, "note": "`ovspec serve` runs it", **sizes}


def _kernel(path: Path, info: ModelInfo) -> ModelInfo:
    """How much of a target runs on the kernel, which only its graph can tell."""
    if info["kind"] == "head":
        return {"kernel": None, "kernel_reason": None}
    if path.is_file() or not is_ir(target := split(path)[0]):
        return {"kernel": None, "kernel_reason": "the model is not converted yet"}
    coverage = coverage_in(target)
    return {"kernel": coverage.level, "kernel_reason": coverage.reason}


def _show(info: ModelInfo) -> None:
    for key, (label, unknown) in _LINES.items():
        value = info.get(key)
        if key == "method" and value:
            value = METHODS[value].title
        if key == "kind" and value:
            value = _KINDS.get(value, value)
        if key == "kernel" and info.get("kernel_reason") and not value:
            value = "unknown"
        elif key == "kernel" and value:
            value = _FAST_PATH[value]
        if key.endswith("_bytes") and value:
            by_format = value.items() if isinstance(value, dict) else [("", value)]
            value = ", ".join(f"{n / 1e9:.1f} GB" + f" in {x}" * bool(x) for x, n in by_format)
        if value is not None or (unknown and "dialect" in info):
            print(f"{label:<27}{unknown if value is None else _in_words(value)}")


def _in_words(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or "nothing"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (
        f"{value:,.0f}"
        if isinstance(value, int | float)
        else terminal.inert(" ".join(str(value).split()))
    )
