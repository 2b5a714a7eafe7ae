"""What a list of models says of each, from its IR folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ovspec_conversion import bundle
from ovspec_conversion.export.tokenizer import chat_templates
from ovspec_conversion.specs.encoder import is_encoder, read_encoder
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.inventory import size_of
from ovspec_conversion.storage.ir import is_vlm, main_file

Kind = Literal["chat", "embedding", "rerank"]


@dataclass(frozen=True)
class Summary:
    kind: Kind
    family: str
    weights: str  # their format, if it is known
    context: int
    width: int
    bytes: int
    has_head: bool
    modified: int  # in seconds since 1970
    takes_images: bool = False
    template: str = ""  # for chats


def summary_of(folder: Path, head: Path | None = None) -> Summary:
    """`folder` is a converted folder, or a target that runs with this `head`."""
    target, own_head = bundle.split(folder)
    head, modified = head or own_head, int(main_file(target).stat().st_mtime)
    size = sum(map(size_of, filter(None, [target, head])))
    if is_encoder(target):
        encoder = read_encoder(target)
        bert, context = encoder.bert, encoder.max_tokens
        return Summary(
            encoder.kind, bert.model_type, "fp16", context, bert.hidden_size, size, False, modified
        )
    spec, is_converted = read_target(target), (target.parent / bundle.MANIFEST).is_file()
    weights = is_converted and bundle.about_target(target.parent).get("weight_format")
    context = spec.long_context or spec.context
    return Summary(
        "chat",
        spec.family,
        str(weights or ""),
        context,
        spec.hidden_size,
        size,
        bool(head),
        modified,
        is_vlm(target),
        chat_templates(target).get("default", ""),
    )
