"""Tells when a folder's tokenizer.json is not its checkpoint's.

transformers rebuilds a tokenizer from its class name, so what it saves in an export can differ.
"""

import filecmp
import logging
from contextlib import suppress
from pathlib import Path

from ovspec_conversion.bundle import MANIFEST
from ovspec_conversion.export.tokenizer import TOKENIZER, load_tokenizer
from ovspec_conversion.storage.files import read_json
from ovspec_pipelines.inputs.tokenizer import TextTokenizer

_PROBE = "Steps:\n\n1. Don't add  1234567 to x_2,\tnai\u0308ve \u6771\u4eac!\r\n\n    HTTPServer "
_SPACE_THE = "\N{LATIN CAPITAL LETTER G WITH DOT ABOVE}the"  # " the", as byte-level BPE spells it
log = logging.getLogger("ovspec")


def warn_of_damage(folder: Path, tokenizer: TextTokenizer) -> None:
    ids = tokenizer.encode(_PROBE, add_special_tokens=False)
    original = _original(folder)
    if original and not filecmp.cmp(original, folder / TOKENIZER, shallow=False):
        damaged = (
            ids != load_tokenizer(original.parent).encode(_PROBE, add_special_tokens=False).ids
        )
    else:  # A byte-level vocabulary under SentencePiece's rules loses its spaces.
        has_spaces = " " in tokenizer.vocabulary.decode(ids)
        damaged = not has_spaces and bool(load_tokenizer(folder).token_to_id(_SPACE_THE))
    if damaged:
        log.warning(
            "The tokenizer in %s was changed by its conversion, so prompts are not tokenised as "
            "the model was trained; convert the model again.",
            folder,
        )


def _original(folder: Path) -> Path | None:
    """The tokenizer.json of the checkpoint that the manifest names, if it is on this machine.
    Folders after version 1 have an unchanged copy."""
    from huggingface_hub import try_to_load_from_cache

    with suppress(ValueError, KeyError, TypeError, OSError):
        manifest = read_json(folder.parent / MANIFEST)
        if manifest.get("format_version", 1) > 1:
            return None
        source = manifest["target"]["source"]
        if (path := Path(source) / TOKENIZER).is_absolute():
            return path if path.is_file() else None
        if isinstance(cached := try_to_load_from_cache(source, TOKENIZER), str):
            return Path(cached)
    return None
