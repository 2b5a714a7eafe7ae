"""Reads a checkpoint's tokenizer and chat templates, and carries them into an export."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

import tokenizers

from ovspec_conversion.export import tokenizer_settings
from ovspec_conversion.export.tokenizer_settings import (
    ADDED_TOKENS,
    SETTINGS,
    SPECIAL_TOKENS,
    names_in,
    read_if_there,
    read_settings,
)
from ovspec_conversion.storage.checkpoint import NAMED_TEMPLATES
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import write_json
from ovspec_conversion.storage.gguf import INDEX

TOKENIZER = "tokenizer.json"
_TEMPLATE = "chat_template.jinja"
_PROCESSOR_TEMPLATES = ("processor_config.json", "chat_template.json")  # The earlier one wins.


def load_tokenizer(folder: Path) -> tokenizers.Tokenizer:
    """An export's tokenizer. A checkpoint's may be incomplete without `read_tokenizer`."""
    path = folder / TOKENIZER
    try:
        tokenizer = tokenizers.Tokenizer.from_str(path.read_text(encoding="utf-8-sig"))
    except Exception:  # The library raises plain Exceptions.
        raise OvspecError(
            f"{path} is damaged or truncated; copy it from the model's checkpoint."
        ) from None
    # Some files keep the settings that they were trained with.
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = bool(read_settings(folder).get("split_special_tokens"))
    return tokenizer


def read_tokenizer(folder: Path, base: Path | None = None) -> tokenizers.Tokenizer:
    """A checkpoint's tokenizer, with all that its other files declare. For an adapter's folder,
    `base` supplies the model's config, and tokenizer.json if the adapter has none."""
    tokenizer = load_tokenizer(_tokenizer_folder(folder, base))
    if (folder / INDEX).is_file():  # A GGUF file's tokenizer follows llama.cpp's rules.
        return tokenizer
    if read_settings(folder).get("fast_tokenizer_files"):
        raise OvspecError(
            f"{folder / SETTINGS} sets fast_tokenizer_files, which is not supported; "
            f"remove it, and name the newest of those files {TOKENIZER}."
        )
    model_type = read_if_there((base or folder) / "config.json").get("model_type")
    tokenizer_settings.apply_flags(tokenizer, folder, str(model_type))
    tokenizer_settings.add_declared_tokens(tokenizer, folder)
    return tokenizer


def special_token_names(folder: Path) -> dict[str, str]:
    """The spellings of `bos_token`, `eos_token` and the like."""
    return names_in(read_settings(folder))


def chat_templates(folder: Path) -> dict[str, str]:
    """The templates of a checkpoint or of an IR folder, by name: "default", "tool_use" and so on.

    As in transformers, the first place that has any gives them all. A vision model's processor
    looks in its own JSON files first, and a text model's tokenizer does not.
    """
    tokenizers_own = [_templates_in_files(folder), _templates_in_json(folder / SETTINGS)]
    processors = [_templates_in_json(folder / name) for name in _PROCESSOR_TEMPLATES]
    is_vision = "vision_config" in read_if_there(folder / "config.json")
    places = processors + tokenizers_own if is_vision else tokenizers_own + processors
    default = next(({"default": each["default"]} for each in places if "default" in each), {})
    return default | next(filter(None, places), {})


def write_templates(templates: dict[str, str], output: Path) -> None:
    """Makes these the folder's only templates, so that no reader can pick another."""
    shutil.rmtree(output / NAMED_TEMPLATES, ignore_errors=True)
    for name in _TEMPLATE, _PROCESSOR_TEMPLATES[1]:
        (output / name).unlink(missing_ok=True)
    for name in SETTINGS, _PROCESSOR_TEMPLATES[0]:
        if (settings := read_if_there(output / name)).pop("chat_template", None):
            write_json(output / name, settings)
    for name, template in templates.items():
        path = output / (_TEMPLATE if name == "default" else f"{NAMED_TEMPLATES}/{name}.jinja")
        path.parent.mkdir(exist_ok=True)
        path.write_text(template, encoding="utf-8", newline="")


def vocabulary_files(folder: Path) -> list[Path]:
    patterns = ("vocab.*", "*.model", "*.tiktoken")
    return [path for pattern in patterns for path in folder.glob(pattern)]


def has_vocabulary(folder: Path) -> bool:
    """Whether transformers could build a tokenizer from the folder's other files."""
    return bool(vocabulary_files(folder))


def copy_tokenizer(checkpoint: Path, output: Path, base: Path | None = None) -> None:
    """Afterwards tokenizer.json holds the whole tokenizer; it is the checkpoint's own file if that
    did. A token's name that `output` has and the checkpoint lacks is kept."""
    tokenizer, origin = read_tokenizer(checkpoint, base), _tokenizer_folder(checkpoint, base)
    if tokenizer.to_str() != load_tokenizer(origin).to_str():
        tokenizer.save(str(output / TOKENIZER))
    elif origin != output:
        shutil.copyfile(origin / TOKENIZER, output / TOKENIZER)
    earlier = special_token_names(output).items()
    added = {token.content for token in tokenizer.get_added_tokens_decoder().values()}
    settings = {name: token for name, token in earlier if token in added}
    settings |= read_settings(checkpoint) | special_token_names(checkpoint)
    write_json(output / SETTINGS, settings | tokenizer_settings.described_tokens(tokenizer))
    for name in SPECIAL_TOKENS, ADDED_TOKENS:
        (output / name).unlink(missing_ok=True)
    write_templates(chat_templates(checkpoint), output)


def convert_tokenizer(folder: Path, output: Path) -> None:
    """Writes a folder's tokenizer as the two OpenVINO models that GenAI loads."""
    import openvino as ov
    import openvino_tokenizers

    models = openvino_tokenizers.convert_tokenizer(_faithful(folder), with_detokenizer=True)
    for name, model in zip(("tokenizer", "detokenizer"), models, strict=True):
        ov.save_model(model, output / f"openvino_{name}.xml")


def convert_encoder_tokenizer(folder: Path, output: Path, *, pairs: bool) -> None:
    """With `pairs` it takes two texts, as a reranker does."""
    import openvino as ov
    import openvino_tokenizers

    tokenizer = _faithful(folder)
    tokenizer.padding_side = tokenizer.truncation_side = "right"
    tokenizer.model_input_names = ["input_ids", *["token_type_ids"] * pairs, "attention_mask"]
    model = openvino_tokenizers.convert_tokenizer(tokenizer, number_of_inputs=1 + pairs)
    ov.save_model(model, output / "openvino_tokenizer.xml")


def export_tokenizer(checkpoint: Path, output: Path, task: str) -> None:
    """Replaces the tokenizer that optimum-intel left in `output`.

    transformers rebuilds a tokenizer from its class name, which can lose steps of the original.
    Its result is kept only for a checkpoint that has no tokenizer.json.
    """
    from optimum.exporters.openvino import convert

    if (checkpoint / TOKENIZER).is_file():
        copy_tokenizer(checkpoint, output)
    elif (output / TOKENIZER).is_file():
        write_templates(chat_templates(checkpoint), output)
    else:
        return
    convert.export_tokenizer(_faithful(output), output, task=task)


def _faithful(output: Path) -> Any:
    """The tokenizer in `output` under transformers' generic class, which changes none of it."""
    from transformers import PreTrainedTokenizerFast

    names = special_token_names(output)
    return PreTrainedTokenizerFast(
        tokenizer_object=_with_splits_apart(load_tokenizer(output)),
        clean_up_tokenization_spaces=False,
        padding_side="left",
        truncation_side="left",
        chat_template=chat_templates(output).get("default"),
        **{name: names.get(name) for name in ("bos_token", "eos_token", "pad_token", "unk_token")},
    )


def _with_splits_apart(tokenizer: tokenizers.Tokenizer) -> tokenizers.Tokenizer:
    """An equivalent tokenizer whose splitting steps OpenVINO's converter will not merge.

    The converter joins neighbouring steps into one pattern, which splits "\\n\\n1" otherwise. It
    leaves alone steps that differ in `invert`, and that flag means nothing to an isolating split.
    """
    description = json.loads(tokenizer.to_str())
    steps = (description["pre_tokenizer"] or {}).get("pretokenizers", [])
    invert = False
    for step in reversed(steps):
        if step == {"type": "Digits", "individual_digits": True}:
            step |= {"type": "Split", "pattern": {"Regex": r"\p{N}"}, "behavior": "Isolated"}
        if step["type"] == "Split" and step["behavior"] == "Isolated":
            step["invert"], invert = invert, not invert
        elif step["type"] == "ByteLevel":
            invert = step["use_regex"]
    return tokenizers.Tokenizer.from_str(json.dumps(description))


def _templates_in_files(folder: Path) -> dict[str, str]:
    paths = {"default": folder / _TEMPLATE}
    paths |= {path.stem: path for path in sorted((folder / NAMED_TEMPLATES).glob("*.jinja"))}
    templates: dict[str, str] = {}
    for name, path in paths.items():
        try:
            templates |= {name: path.read_text(encoding="utf-8-sig")} if path.is_file() else {}
        except UnicodeDecodeError:
            raise OvspecError(f"{path} is not in UTF-8; save it in that encoding.") from None
    return templates


def _templates_in_json(path: Path) -> dict[str, str]:
    stated = read_if_there(path).get("chat_template") or {}
    if isinstance(stated, str):
        return {"default": stated}
    if isinstance(stated, list) and all(isinstance(each, dict) for each in stated):
        stated = {str(each.get("name", "")): each.get("template") for each in stated}
    if not isinstance(stated, dict) or not all(
        re.fullmatch(r"\w[\w. -]*", name) and isinstance(template, str)  # It will name a file.
        for name, template in stated.items()
    ):
        raise OvspecError(
            f"{path} has a chat_template that is neither a text nor a list of texts with plain "
            "names; repair or restore it."
        )
    return stated


def _tokenizer_folder(folder: Path, base: Path | None) -> Path:
    return base if base and not (folder / TOKENIZER).is_file() else folder
