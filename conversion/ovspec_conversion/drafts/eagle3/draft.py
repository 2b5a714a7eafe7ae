"""Converts an EAGLE3 head, in any of its formats."""

import logging
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import openvino as ov

from ovspec_conversion.drafts.base import LoadContext
from ovspec_conversion.drafts.eagle3.formats import specforge
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.drafts.eagle3.info import describe as describe
from ovspec_conversion.drafts.eagle3.model import build_head
from ovspec_conversion.drafts.stored_ir import save_head_ir, weight_format_beside
from ovspec_conversion.graph import matching
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.files import write_json

log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class Eagle3:
    head: HeadSpec

    @property
    def requirements(self) -> DraftRequirements:
        return self.head.requirements

    def write(self, target: ov.Model, target_folder: Path, folder: Path) -> None:
        head, spec = self.head, read_target(target_folder)
        if head.output is None:
            weights = matching.output_layer(target).input_value(1)
            rows = matching.evaluate(weights, head.target_ids)
            head = replace(head, output=head.output_from(rows), output_projection=None)
        head = replace(head, taps=head.taps or spec.default_taps)
        if not spec.rope.axes:  # For a text model, all three RoPE axes have the same positions.
            head = replace(head, rope=replace(head.rope, axes=()))
        if head.trained_for not in (None, matching.fingerprint(target)):
            log.warning(
                "The head was trained for other weights than this target's, so it may be slow; "
                "`ovspec train` makes one that fits."
            )
        if head.embedding is None:
            log.info("The head uses the target's embedding.")
        else:
            widths = head.embedding.shape[1], spec.hidden_size
            log.info("The head keeps its own embedding, of width %d; the target's has %d.", *widths)

        save_head_ir(build_head(head, weight_format_beside(target)), head.requirements, folder)
        write_json(folder / "config.json", specforge.config_of(head))
        # GenAI wants an end token for a head too.
        if (defaults := target_folder / "generation_config.json").exists():
            shutil.copyfile(defaults, folder / defaults.name)


def read(context: LoadContext) -> Eagle3:
    head = read_head(context.folder, context.overrides)
    if head.taps and max(head.taps) == context.spec.layers + 1 and "taps" not in context.overrides:
        log.info("The head names a layer past the last, so its numbers are taken to mean inputs.")
        head = replace(head, taps=tuple(tap - 1 for tap in head.taps))
    windows = context.spec.reached([layer.window for layer in head.layers])
    layers = (replace(each, window=w) for each, w in zip(head.layers, windows, strict=True))
    return Eagle3(replace(head, layers=tuple(layers)))
