"""The files that an adapter may come with, which replace the base model's: its tokenizer, its chat
templates, its generation defaults and its image settings."""

import filecmp
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ovspec_conversion.export import tokenizer
from ovspec_conversion.export.tokenizer import TOKENIZER
from ovspec_conversion.export.tokenizer_settings import (
    ADDED_TOKENS,
    SETTINGS,
    SPECIAL_TOKENS,
    read_if_there,
)
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import write_json
from ovspec_conversion.storage.lora import Lora
from ovspec_conversion.storage.lora_config import MERGE

DEFAULTS = "generation_config.json"
TOKEN_IDS = ("bos_token_id", "eos_token_id", "pad_token_id")
_IMAGE_SETTINGS = ("preprocessor_config.json", "processor_config.json")


@dataclass(frozen=True)
class AdapterFiles:
    """For each part, the folder of the adapter that changes it, if one does."""

    tokenizer: Path | None = None
    templates: Path | None = None
    defaults: Path | None = None
    image_settings: dict[str, Path] = field(default_factory=dict)  # by the file's name

    @property
    def changes_tokenizer(self) -> bool:
        """Whether OpenVINO's tokenizer, which also holds the template, must be converted again."""
        return bool(self.tokenizer or self.templates)

    def apply(self, output: Path) -> None:
        """`output` holds the base model's files."""
        usual = {n: t for n, t in tokenizer.chat_templates(output).items() if n == "default"}
        templates = usual | tokenizer.chat_templates(self.templates or output)
        if self.tokenizer:
            tokenizer.copy_tokenizer(self.tokenizer, output, base=output)
        if self.defaults:
            ids = {k: v for k, v in read_if_there(output / DEFAULTS).items() if k in TOKEN_IDS}
            write_json(output / DEFAULTS, ids | read_if_there(self.defaults / DEFAULTS))
        for name, folder in self.image_settings.items():
            shutil.copyfile(folder / name, output / name)
        if self.changes_tokenizer or self.image_settings:
            tokenizer.write_templates(templates, output)


def find_adapter_files(base: Path, loras: Sequence[Lora]) -> AdapterFiles:
    """Refuses files that do not fit the base model, or that two adapters disagree on."""
    folders = [lora.folder for lora in loras if lora.folder]
    if not folders:
        return AdapterFiles()

    def changing(what: str, read: Callable[[Path], object]) -> Path | None:
        usual = read(base)
        changed = [(each, own) for each in folders if (own := read(each)) and own != usual]
        for folder, own in changed[1:]:
            if own != changed[0][1]:
                raise OvspecError(
                    f"The adapters {changed[0][0]} and {folder} each have their own {what}; "
                    "delete it from one of them."
                )
        return changed[0][0] if changed else None

    files = AdapterFiles(
        changing("tokenizer", partial(_tokenizer_of, base=base)),
        changing("chat template", tokenizer.chat_templates),
        changing(DEFAULTS, partial(_json_of, DEFAULTS)),
        {n: found for n in _IMAGE_SETTINGS if (found := changing(n, partial(_json_of, n)))},
    )
    if files.tokenizer:
        _check_vocabulary(files.tokenizer, base)
    elif files.templates and not ((base / TOKENIZER).is_file() or tokenizer.has_vocabulary(base)):
        raise _no_tokenizer(files.templates)
    return files


def _json_of(name: str, folder: Path) -> object:
    settings = read_if_there(folder / name)
    return {k: v for k, v in settings.items() if k not in ("transformers_version", "chat_template")}


def _tokenizer_of(folder: Path, base: Path) -> object:
    """A value that two folders share only if they tokenise alike. None if it has no tokenizer."""
    if not (folder / TOKENIZER).is_file():
        declares = any((folder / n).is_file() for n in (SETTINGS, SPECIAL_TOKENS, ADDED_TOKENS))
        if folder.samefile(base) or not (declares or tokenizer.has_vocabulary(folder)):
            return None
        # Its declarations then apply to the base's tokenizer.json, if the vocabulary is the same.
        if not (base / TOKENIZER).is_file() or not all(
            (base / path.name).is_file() and filecmp.cmp(path, base / path.name, shallow=False)
            for path in tokenizer.vocabulary_files(folder)
        ):
            raise _no_tokenizer(folder)
    return tokenizer.read_tokenizer(folder, base).to_str(), tokenizer.special_token_names(folder)


def _check_vocabulary(adapter: Path, base: Path) -> None:
    """An adapter cannot change the embedding, so only tokens that the model has a row for are new.
    Added tokens may be renamed, which is how reserved ones are put to use."""
    theirs, size = tokenizer.read_tokenizer(adapter, base), read_target(base).vocab_size
    usual = tokenizer.read_tokenizer(base) if (base / TOKENIZER).is_file() else None
    added = {
        *theirs.get_added_tokens_decoder(),
        *(usual.get_added_tokens_decoder() if usual else ()),
    }
    for token, number in sorted(theirs.get_vocab().items(), key=lambda item: item[1]):
        before = usual.id_to_token(number) if usual else None
        if before != token and number >= size:
            raise OvspecError(
                f"The adapter {adapter} adds the token {token!r:.40}, for which the model's "
                f"embedding of {size} rows has no room; {MERGE}."
            )
        if before not in (None, token) and number not in added:
            raise OvspecError(
                f"The adapter {adapter} has another tokenizer than the model (token {number} is "
                f"{token!r:.20} and not {before!r:.20}); use the model that it was trained on."
            )


def _no_tokenizer(adapter: Path) -> OvspecError:
    return OvspecError(
        f"The adapter {adapter} has tokenizer files that cannot be applied without {TOKENIZER}; "
        "load its tokenizer with transformers, and save it there again."
    )
