"""What `ovspec inspect` says of a head, a target or a converted folder. It loads no weights."""

from pathlib import Path

from ovspec_conversion import bundle
from ovspec_conversion.drafts.info import ModelInfo, sizes, total
from ovspec_conversion.drafts.registry import module_of
from ovspec_conversion.needs import cache_bytes_per_token
from ovspec_conversion.specs.detect import architecture_of, method_of, read_config
from ovspec_conversion.specs.families import text_config
from ovspec_conversion.specs.methods import METHODS
from ovspec_conversion.specs.settings import Config
from ovspec_conversion.specs.target import decoder_of, target_of
from ovspec_conversion.storage.files import read_json


def describe(path: Path) -> ModelInfo:
    """`path` is a folder or a config file. A value that cannot be determined is None."""
    if path.is_file():
        return _of_model(path)
    target, head = bundle.split(path)
    if target == path:
        return _of_model(path)
    of_target = _of_model(target)
    of_target["weight_format"] = read_json(path / bundle.MANIFEST)["target"].get("weight_format")
    if head is None:
        return of_target | {"kind": "converted folder"}
    info = _of_model(head)
    together = total(info["cache_bytes_per_token"], of_target["cache_bytes_per_token"])
    return info | {
        "kind": "converted folder",
        "total_cache_bytes_per_token": together,
        "target": of_target,
    }


def _of_model(path: Path) -> ModelInfo:
    config = read_config(path)
    method = method_of(config, path if path.is_dir() else None)
    info: ModelInfo = {"kind": "head" if method else "target", "method": method}
    info |= {"architecture": architecture_of(config), "draft_vocab_size": None, "taps": None}
    if method and (missing := METHODS[method].missing):
        return info | sizes(text_config(config), {}) | {"supported": False, "missing": missing}
    if method:
        return info | module_of(method).describe(config, path)
    return info | _of_target(config, path if path.is_file() else path / "config.json")


def _of_target(config: Config, file: Path) -> ModelInfo:
    decoder, target = decoder_of(config, file), target_of(config, file)
    mixer = next(iter(decoder.attentions.values()), None)
    return {
        "parameters": decoder.parameters,
        "layers": target.layers,
        "hidden_size": target.hidden_size,
        "attention_heads": mixer and mixer.heads,
        "kv_heads": mixer and mixer.kv_heads,
        "head_dim": mixer and mixer.head_dim,
        "vocab_size": target.vocab_size,
        "cache_bytes_per_token": cache_bytes_per_token(decoder),
        "context": target.context,
        "sliding_window": target.sliding_window,
        "default_taps": target.default_taps,
    }
