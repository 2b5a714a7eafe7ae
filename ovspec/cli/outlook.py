"""What `ovspec inspect` foresees for a target: whether it runs, what it needs and what drafts."""

from importlib.util import find_spec
from pathlib import Path

from ovspec import OvspecError, heads
from ovspec.cli import terminal
from ovspec.drafting import published
from ovspec_conversion import needs
from ovspec_conversion.bundle import split
from ovspec_conversion.drafts.info import ModelInfo
from ovspec_conversion.export.extract_text import keeps_vision
from ovspec_conversion.export.plan import check_config
from ovspec_conversion.export.target import check_exportable
from ovspec_conversion.specs.detect import has_mtp, method_of, read_config
from ovspec_conversion.specs.families import FAMILIES, text_config
from ovspec_conversion.specs.target import read_decoder
from ovspec_conversion.storage import hub
from ovspec_conversion.storage.checkpoint import Checkpoint, has_weights, weight_files
from ovspec_conversion.storage.ir import is_ir, read_ir


def refusal(name: str, folder: Path) -> str | None:
    """Why a checkpoint cannot run, whatever is installed. `folder` has at least its config."""
    if not folder.is_dir() or is_ir(split(folder)[0]) or method_of(read_config(folder), folder):
        return None
    try:
        (check_exportable if find_spec("optimum") else check_config)(folder)
    except OvspecError as error:
        return str(error).replace(str(folder), hub.is_on_hub(name) or str(folder))
    return None


def of_target(name: str, folder: Path) -> ModelInfo:
    target, head = split(folder)
    spec, download = read_decoder(target), _download(name, folder)
    info: ModelInfo = {"supported": True, "download_bytes": download}
    if not is_ir(target) and (why := check_config(target)):
        info["note"] = f"Converting it needs PyTorch, from the `convert` extra, since {why}."
        if spec.family not in FAMILIES and not keeps_vision(target):
            info["note"] += " This family has not been tried."
            info["supported"] = bool(find_spec("optimum")) or None

    weights = {each: needs.weight_bytes(spec, each) for each in ("int8", "int4")}
    source = 0 if is_ir(target) else download or _bytes_here(target)
    if is_ir(target) or (hub.gguf_file_of(target) and source < weights["int8"] * 1.5):
        weights = {"its own format": source or sum(x.stat().st_size for x in target.glob("*.bin"))}
    sizes = {each: needs.disk_and_memory(spec, size) for each, size in weights.items()}
    info["disk_bytes"] = {each: source + size["disk"] for each, size in sizes.items()}
    info["memory_bytes"] = {each: size["memory"] for each, size in sizes.items()}
    return info | {"drafter": "the head in this folder" if head else _drafter(name, target)}


def _download(name: str, folder: Path) -> int | None:
    try:
        return hub.download_size(name, folder) if hub.is_on_hub(name) else None
    except OvspecError:
        terminal.say("Hugging Face did not give the size of the download.")
        return None


def _bytes_here(folder: Path) -> int:
    if gguf := has_weights(folder) and Checkpoint(folder).gguf:
        files = {Path(tensor.file) for tensor in gguf.stored.values()}
        return sum(file.stat().st_size for file in files if file.exists())
    return sum(file.stat().st_size for file in weight_files(folder)) if has_weights(folder) else 0


def _drafter(name: str, target: Path) -> str:
    if heads.shipped_head(read_ir(target)) if is_ir(target) else published.has_shipped_head(name):
        return "a head that ships with ovspec"
    stated = text_config(read_config(target)).get("mtp_num_hidden_layers")
    is_dense = not any(layer.experts for layer in read_decoder(target).layers)
    if has_mtp(target) if is_ir(target) or has_weights(target) else stated and is_dense:
        return "its own layer for multi-token prediction (MTP)"
    if drafter := published.drafter_for(name):
        return f"{drafter}, if that proves faster here than prompt lookup"
    return "prompt lookup (copying from the text); `ovspec train` makes a head"
