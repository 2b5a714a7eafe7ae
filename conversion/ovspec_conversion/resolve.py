"""From a model's name to its IR, converting a checkpoint into the cache the first time."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ovspec_conversion import bundle
from ovspec_conversion.drafts import stored_ir
from ovspec_conversion.export.encoder import export_encoder
from ovspec_conversion.export.plan import Compression
from ovspec_conversion.export.target import check_exportable
from ovspec_conversion.graph.finite import check_finite
from ovspec_conversion.specs.encoder import POOLING, is_encoder, read_bert
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.cache import derived
from ovspec_conversion.storage.checkpoint import NAMED_TEMPLATES, has_weights, weight_files
from ovspec_conversion.storage.files import atomic_directory
from ovspec_conversion.storage.gguf import INDEX
from ovspec_conversion.storage.hub import Check, Source, locate
from ovspec_conversion.storage.ir import is_ir, read_ir
from ovspec_conversion.storage.lora import Lora

_VERSION = 5  # of what conversion makes of a given source, so that the cache is made again


def target_ir(
    source: Source, loras: Sequence[Lora] = (), weights: Compression | None = None
) -> tuple[Path, Path | None]:
    """The IR folder of a target, and of the head that was converted with it, if any."""
    folder, head = bundle.split(located := bundle.locate_target(source))
    if (
        weights
        and folder != located
        and weights.format == bundle.about_target(located).get("weight_format")
    ):
        weights = None
    if is_ir(folder) and not (loras or weights):
        read_target(folder)  # Refuses what is not a target.
        for part in filter(None, [folder, head]):
            check_finite(read_ir(part), part)
        return folder, head

    def make(output: Path) -> None:
        bundle.convert(folder, output, head, weights, loras=loras)

    version = bundle.VERSION, _VERSION, [lora.scale for lora in loras]
    sources = [*_parts_of(folder), *filter(None, [head])]
    for lora in loras:
        sources += [lora.file, *(_parts_of(lora.folder) if lora.folder else [])]
    return bundle.split(derived("targets", sources, version, make, weights and weights.format))


def locate_model(source: Source, exporter: str = "auto") -> Path:
    """As `bundle.locate_target`, but it may also be an embedding model or a reranker."""

    def unless_encoder(check: Check) -> Check:
        return lambda folder: read_bert(folder) if is_encoder(folder) else check(folder)

    exportable = unless_encoder(partial(check_exportable, exporter=exporter))
    return locate(source, check=unless_encoder(read_target), check_checkpoint=exportable)


def encoder_ir(folder: Path) -> Path:
    if is_ir(folder):
        return folder
    sources = [folder, *filter(Path.is_file, [folder / POOLING])]
    return derived("targets", sources, _VERSION, partial(export_encoder, folder))


def head_ir(source: Source, target: Path) -> Path:
    """The IR folder of a head, for the target in the given IR folder."""
    folder = bundle.locate_head(source, target)
    if stored_ir.is_converted(folder):
        check_finite(read_ir(folder), folder)
        return folder

    def make(output: Path) -> None:
        with atomic_directory(output) as draft:
            bundle.write_draft(source, {}, read_ir(target), target, draft)

    return derived("heads", [*_parts_of(folder), target], (stored_ir.VERSION, _VERSION), make)


def _parts_of(folder: Path) -> list[Path]:
    """A folder and those of its subfolders that are read, since the cache looks into none."""
    is_checkpoint = has_weights(folder) and not (is_ir(folder) or (folder / INDEX).is_file())
    parts = {file.parent for file in weight_files(folder)} if is_checkpoint else set()
    return [folder, *sorted(filter(Path.is_dir, {*parts, folder / NAMED_TEMPLATES} - {folder}))]
