"""What transformers adds to tokenizer.json from the files beside it: tokens, and a few flags."""

import json
from pathlib import Path
from typing import Any

from tokenizers import AddedToken, Regex, Tokenizer, decoders, pre_tokenizers

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json

SETTINGS = "tokenizer_config.json"
# transformers reads these two only if the settings have no `added_tokens_decoder`.
SPECIAL_TOKENS, ADDED_TOKENS = "special_tokens_map.json", "added_tokens.json"
_DECODER, _EXTRA = "added_tokens_decoder", "extra_special_tokens"
_ADDITIONAL = "additional_special_tokens"  # the older name of _EXTRA
# In the order in which new tokens get their ids.
_USUAL_NAMES = [f"{name}_token" for name in ("bos", "eos", "unk", "sep", "pad", "cls", "mask")]
_PROPERTIES = ("single_word", "lstrip", "rstrip", "normalized", "special")
# The classes that obey `add_prefix_space`, and the starts of the model types that may have them.
# Any other pair gets transformers' generic class, which leaves tokenizer.json as it is.
_CLASSES = {
    "LlamaTokenizer": ("llama",),
    "Qwen2Tokenizer": ("llama", "qwen"),
    "GPT2Tokenizer": ("llama", "granite"),
}
_SPACE = "\N{LOWER ONE EIGHTH BLOCK}"  # SentencePiece's
_UPPER, _LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
_TEKKEN_SPLIT = (
    rf"[^\r\n\p{{L}}\p{{N}}]?{_UPPER}*{_LOWER}+|[^\r\n\p{{L}}\p{{N}}]?{_UPPER}+{_LOWER}*"
    r"|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def read_if_there(path: Path) -> dict[str, Any]:
    return read_json(path) if path.is_file() else {}


def read_settings(folder: Path) -> dict[str, Any]:
    """The settings with special_tokens_map.json merged in. Every named token is at the top level,
    and the unnamed ones are the list `additional_special_tokens`."""
    settings = read_if_there(folder / SETTINGS)
    if _ADDITIONAL in settings:
        settings.setdefault(_EXTRA, settings.pop(_ADDITIONAL))
    if isinstance(settings.get(_EXTRA), dict):
        settings |= settings.pop(_EXTRA)
    later = {} if _DECODER in settings else read_if_there(folder / SPECIAL_TOKENS)
    if isinstance(later.get(_EXTRA), dict):
        later |= later.pop(_EXTRA)
        settings.pop(_EXTRA, None)  # The mapping takes the list's place.
    elif isinstance(later.get(_EXTRA), list) and isinstance(settings.get(_EXTRA), list):
        later[_EXTRA] = settings[_EXTRA] + later[_EXTRA]
    settings |= later
    settings[_ADDITIONAL] = settings.pop(_EXTRA, settings.get(_ADDITIONAL)) or []
    return settings


def names_in(settings: dict[str, Any]) -> dict[str, str]:
    """The spellings of `bos_token`, `eos_token` and the like."""
    spellings = {name: _spelling(settings.get(name)) for name in (*_USUAL_NAMES, *settings)}
    return {n: s for n, s in spellings.items() if n.endswith("_token") and isinstance(s, str)}


def add_declared_tokens(tokenizer: Tokenizer, folder: Path) -> None:
    """As in transformers, a new token gets the next free id; its stated id only sets the order."""
    settings, own = read_settings(folder), tokenizer.get_added_tokens_decoder()
    names, listed = names_in(settings), read_if_there(folder / ADDED_TOKENS)
    try:
        special = [settings[name] for name in names] + settings[_ADDITIONAL]
        special = [_token(each, special=True) for each in special]
        if _DECODER in settings:
            numbered = {int(n): _token(token) for n, token in settings[_DECODER].items()}
        else:
            spellings = {token.content for token in special}
            numbered = {int(n): _token(s, special=s in spellings) for s, n in listed.items()} | own
    except (AttributeError, KeyError, TypeError, ValueError):
        raise OvspecError(
            f"{folder} has a malformed token in {SETTINGS}, {SPECIAL_TOKENS} or {ADDED_TOKENS}; "
            "repair or restore the file."
        ) from None
    present = set(map(repr, own.values()))
    new = [token for _, token in sorted(numbered.items()) if repr(token) not in present]
    for token in new:
        if token.content in names.values():
            token.special = True
    known = {token.content for token in (*own.values(), *new)}
    tokenizer.add_tokens(new + [token for token in special if token.content not in known])


def apply_flags(tokenizer: Tokenizer, folder: Path, model_type: str) -> None:
    """Only what the settings state is changed. transformers rebuilds all of a tokenizer from its
    class's name, which loses steps that the model was trained with."""
    settings = read_settings(folder)
    kind = str(settings.get("tokenizer_class")).removesuffix("Fast")
    prefix, legacy = settings.get("add_prefix_space"), settings.get("legacy")
    pre_tokenizer = tokenizer.pre_tokenizer
    is_sequence = isinstance(pre_tokenizer, pre_tokenizers.Sequence)
    if settings.get("fix_mistral_regex") and "stral" in model_type and is_sequence:
        pre_tokenizer[0] = pre_tokenizers.Split(Regex(_TEKKEN_SPLIT), "isolated")
    if not model_type.startswith(_CLASSES.get(kind, ())) or (prefix, legacy) == (None, None):
        return
    if kind != "LlamaTokenizer":
        for step in pre_tokenizer if is_sequence else [pre_tokenizer]:
            if prefix is not None and isinstance(step, pre_tokenizers.ByteLevel):
                step.add_prefix_space = bool(prefix)
    elif getattr(tokenizer.model, "byte_fallback", False):  # Byte-level files claim the class too.
        prefix = _has_prefix(tokenizer) if prefix is None else prefix
        # The legacy way also puts a space after every added token.
        scheme = "never" if not prefix else "always" if legacy else "first"
        tokenizer.normalizer = None
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(_SPACE, scheme, split=False)
        steps = [decoders.Replace(_SPACE, " "), decoders.ByteFallback(), decoders.Fuse()]
        tokenizer.decoder = decoders.Sequence(steps + [decoders.Strip(" ", 1)] * bool(prefix))


def described_tokens(tokenizer: Tokenizer) -> dict[str, Any]:
    """The setting that lists a tokenizer's added tokens."""
    added = json.loads(tokenizer.to_str())["added_tokens"]
    return {_DECODER: {str(token.pop("id")): token for token in added}}


def _has_prefix(tokenizer: Tokenizer) -> bool:
    text = tokenizer.normalizer.normalize_str("a") if tokenizer.normalizer else "a"
    if tokenizer.pre_tokenizer:
        text = tokenizer.pre_tokenizer.pre_tokenize_str(text)[0][0]
    return bool(text != "a")


def _spelling(token: object) -> object:
    return token.get("content") if isinstance(token, dict) else token


def _token(stated: Any, **fixed: bool) -> AddedToken:
    stated = {"content": stated} if isinstance(stated, str) else stated
    properties = {key: stated[key] for key in _PROPERTIES if key in stated}
    return AddedToken(stated["content"], **properties | fixed)
