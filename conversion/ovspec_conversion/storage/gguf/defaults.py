"""How a GGUF file asks to be prompted and sampled: its chat templates and its sampling defaults."""

import re
from collections.abc import Mapping
from typing import Any

from ovspec_conversion.storage.gguf.metadata import Metadata

_CHATML = (
    "{% for m in messages %}"
    "{{ '<|im_start|>' + m['role'] + '\\n' + m['content'] + '<|im_end|>\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}"
)
# By key: the setting, and its sampler's names in general.sampling.sequence, without _ and -.
_SETTINGS = {
    "temp": ("temperature", {"temperature", "temp"}),
    "top_k": ("top_k", {"topk"}),
    "top_p": ("top_p", {"topp", "nucleus"}),
    "min_p": ("min_p", {"minp"}),
    "penalty_repeat": ("repetition_penalty", {"penalties"}),
}


def chat_templates(metadata: Mapping[str, Any]) -> dict[str, Any]:
    """For tokenizer_config.json, which holds one template as it is, and several as a list."""
    stated = Metadata(metadata, "tokenizer.")
    keys = (re.fullmatch(r"tokenizer\.(chat_template\.(\w+))", key, re.A) for key in metadata)
    named = {key[2]: text for key in keys if key and (text := stated.text(key[1]))}
    default = stated.text("chat_template", "")
    if default in ("", "chatml"):
        default = named.get("tool_use") or (_CHATML if default else "")
    elif re.fullmatch(r"[\w.-]+", default):
        raise stated.unsupported("chat_template", "only names a template")
    named.pop("default", None)
    if not named:
        return {"chat_template": default} if default else {}
    templates = ({"default": default} if default else {}) | named
    return {"chat_template": [{"name": n, "template": text} for n, text in templates.items()]}


def sampling_defaults(metadata: Mapping[str, Any], context: int) -> dict[str, Any]:
    """For generation_config.json."""
    stated = Metadata(metadata, "general.sampling.")
    listed = {*re.sub("[-_]", "", stated.text("sequence", "").lower()).split(";")} - {""}
    # The file has 32-bit floats, of which llama.cpp reads six decimals.
    settings: dict[str, Any] = {
        name: round(stated.number(key), 6)
        for key, (name, samplers) in _SETTINGS.items()
        if stated.get(key) is not None and (not listed or listed & samplers)
    }
    penalty, window = settings.pop("repetition_penalty", 1), stated.number("penalty_last_n", -1)
    if penalty <= 0:
        raise stated.invalid("penalty_repeat", "a positive number")
    if stated.number("mirostat", 0):
        raise _other_sampler(stated, "mirostat", 0)
    xtc = stated.number("xtc_probability", 0) > 0 and stated.number("xtc_threshold", 0.1) <= 0.5
    if xtc and (not listed or "xtc" in listed):
        raise _other_sampler(stated, "xtc_probability", 0)
    if penalty != 1 and 0 < window < context:
        raise _other_sampler(stated, "penalty_last_n", context)
    penalised = {"repetition_penalty": penalty} if penalty != 1 and window else {}
    return _within_range(settings) | penalised


def _within_range(settings: dict[str, Any]) -> dict[str, Any]:
    """llama.cpp takes any number: one end of a range turns a sampler off, and the other leaves only
    the likeliest token."""
    temperature, top_p, min_p = (settings.get(key) for key in ("temperature", "top_p", "min_p"))
    if not settings:
        return {}
    kept: dict[str, Any] = {}
    if temperature is not None and temperature > 0:
        kept["temperature"] = temperature
    if settings.get("top_k", 0) >= 1:
        kept["top_k"] = int(settings["top_k"])
    if top_p is not None and top_p > 0:
        kept["top_p"] = min(top_p, 1)
    if min_p is not None and min_p < 1:
        kept["min_p"] = max(min_p, 0)
    greedy = settings.keys() - kept.keys() - {"top_k"}
    return {"do_sample": not greedy} | kept


def _other_sampler(stated: Metadata, key: str, off: int) -> Exception:
    cure = f"run `gguf-set-metadata FILE general.sampling.{key} {off}` on a copy"
    return stated.unsupported(key, "asks for another way to sample", cure)
