"""From a model's name to its IR, converting a checkpoint into the cache the first time."""

from collections.abc import Sequence
from pathlib import Path

from ovspec_conversion import bundle
from ovspec_conversion.drafts import stored_ir
from ovspec_conversion.export import tokenizer
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.cache import derived
from ovspec_conversion.storage.files import atomic_directory
from ovspec_conversion.storage.hub import Source, locate
from ovspec_conversion.storage.ir import is_ir, read_ir
from ovspec_conversion.storage.lora import Lora


def target_ir(source: Source, loras: Sequence[Lora] = ()) -> tuple[Path, Path | None]:
    """The IR folder of a target, and of the head that was converted with it, if any."""
    folder, head = bundle.split(locate(source, check=read_target))
    if is_ir(folder) and not loras:
        read_target(folder)  # Refuses what is not a target.
        return folder, head

    def make(output: Path) -> None:
        bundle.convert(folder, output, head, loras=loras)

    version = bundle.VERSION, tokenizer.VERSION, [lora.scale for lora in loras]
    sources = [folder, *filter(None, [head]), *(lora.file for lora in loras)]
    return bundle.split(derived("targets", sources, version, make))


def head_ir(source: Source, target: Path) -> Path:
    """The IR folder of a head, for the target in the given IR folder."""
    folder = bundle.locate_head(source, target)
    if stored_ir.is_converted(folder):
        return folder

    def make(output: Path) -> None:
        with atomic_directory(output) as partial:
            bundle.write_draft(source, {}, read_ir(target), target, partial)

    return derived("heads", [folder, target], stored_ir.VERSION, make)
