"""Decides how a target is to be exported, and refuses what cannot be done, before any slow work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ovspec_conversion.export import extract_text, gptq_awq
from ovspec_conversion.export.adapter_files import AdapterFiles, find_adapter_files
from ovspec_conversion.export.direct.gguf_blocks import FLOATS
from ovspec_conversion.export.direct.target import (
    DirectTarget,
    NeedsOptimumError,
    open_target,
    why_not,
)
from ovspec_conversion.graph.compressed import is_compressed, is_symmetric
from ovspec_conversion.graph.finite import check_finite
from ovspec_conversion.graph.passes.lora import check_lora
from ovspec_conversion.specs.families import FAMILIES
from ovspec_conversion.specs.target import read_decoder
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.hub import ADAPTER_CONFIG
from ovspec_conversion.storage.ir import is_ir, read_ir
from ovspec_conversion.storage.lora import TEXT_MODULE, Lora, find_lora

WEIGHT_FORMATS = ("int8", "int4", "fp16", "fp32")
EXPORTERS = ("auto", "direct", "optimum")
# Given an IR folder, returns texts as token ids to calibrate 4-bit weights on.
Calibration = Callable[[Path], list[list[int]]]


@dataclass(frozen=True)
class Compression:
    """How a target's weights are to be stored."""

    format: str | None = None
    symmetric: bool = False  # with no zero points, as an NPU needs
    calibration: Calibration | None = None
    # Stands in for `calibration` on the direct path, where a short text costs only a minute or two.
    brief_calibration: Calibration | None = None


@dataclass(frozen=True)
class ExportPlan:
    """A target that has been opened and checked, and how its weights are to be stored."""

    source: Path
    weights: Compression  # A format of None keeps the codes of IR or of a GGUF file.
    checkpoint: Checkpoint | None = None  # None if the target is already IR
    scheme: gptq_awq.Scheme | None = None
    needs_extraction: bool = False  # whether the exporter needs a plain text checkpoint made first
    direct: DirectTarget | None = None  # None if optimum-intel is to export the checkpoint
    why_optimum: str | None = None  # a clause, unless optimum-intel was asked for
    unmerged: Sequence[Lora] = ()  # adapters to add beside the matrices, once those are rounded
    loras: Sequence[Lora] = ()  # all the adapters, merged or not
    adapter_files: AdapterFiles = field(default_factory=AdapterFiles)


def plan_export(
    source: Path, weights: Compression, exporter: str = "auto", loras: Sequence[Lora] = ()
) -> ExportPlan:
    """The plan has the default weight format filled in."""
    chosen = weights.format or ("int4" if weights.symmetric or weights.calibration else None)
    if chosen not in (None, *WEIGHT_FORMATS):
        raise OvspecError(
            f"There is no weight format {chosen!r}; use one of {', '.join(WEIGHT_FORMATS)}."
        )
    if weights.calibration and chosen != "int4":
        raise OvspecError(f"Only int4 is calibrated, not {chosen}; leave one of them out.")
    if is_ir(source):
        plan = _of_ir(source, weights, chosen, loras)
    else:
        # transformers applies an adapter that lies in the checkpoint's own folder.
        given = any(lora.folder and lora.folder.samefile(source) for lora in loras)
        if (source / ADAPTER_CONFIG).exists() and not given:
            loras = [find_lora(source), *loras]
        plan = _of_checkpoint(Checkpoint(source), replace(weights, format=chosen), exporter, loras)
    if plan.unmerged and plan.weights.calibration:
        raise OvspecError(
            "--calibrate would rescale this model's inputs under its adapter; leave it out."
        )
    return replace(plan, loras=loras, adapter_files=find_adapter_files(source, loras))


def check_config(folder: Path, exporter: str = "auto") -> str | None:
    """Refuses a checkpoint that its configs show cannot be converted here. Returns a clause if it
    needs optimum-intel."""
    why, stated = why_not(folder), read_json(folder / "config.json").get("quantization_config")
    method = str(stated.get("quant_method")).lower() if isinstance(stated, dict) else None
    if method not in (None, "fp8", "mxfp4", "gptq", "awq"):
        raise OvspecError(
            f"{folder} is quantised by {method:.40}, which cannot be read; "
            "use the original checkpoint, or a GGUF file."
        )
    why = why or (f"it is in {method.upper()}" if method in ("gptq", "awq") else None)
    if why or exporter == "optimum":
        _check_optimum(folder, why, exporter)
    return why


def _check_optimum(source: Path, why: str | None, exporter: str) -> None:
    if (family := read_decoder(source).family) in FAMILIES and not FAMILIES[family].optimum:
        cause = f"needs optimum-intel, as {why}" if why else "is given to optimum-intel"
        cure = "use its original safetensors" if why else "leave --exporter out"
        raise OvspecError(f"{source} {cause}, which cannot export {family}; {cure}.")
    if exporter == "direct":
        raise OvspecError(f"{source} needs optimum-intel, as {why}; leave --exporter out.")


def _of_ir(
    source: Path, weights: Compression, chosen: str | None, loras: Sequence[Lora]
) -> ExportPlan:
    model = read_ir(source)
    check_finite(model, source)
    for lora in loras:
        check_lora(model, lora)
    if weights.symmetric and not (weights.format or weights.calibration) and is_symmetric(model):
        return ExportPlan(source, weights, unmerged=loras)
    if chosen and (chosen.startswith("fp") or is_compressed(model)):
        raise OvspecError(
            f"{source} is already exported and cannot be made "
            f"{'symmetric ' * weights.symmetric}{chosen}; "
            "leave the weight format out, or convert the original checkpoint."
        )
    return ExportPlan(source, replace(weights, format=chosen), unmerged=loras)


def _of_checkpoint(
    checkpoint: Checkpoint, weights: Compression, exporter: str, loras: Sequence[Lora]
) -> ExportPlan:
    source, gguf = checkpoint.folder, checkpoint.gguf
    needed, scheme = extract_text.is_needed(checkpoint), gptq_awq.scheme_of(checkpoint)
    if not weights.format and not (gguf and gguf.matrix_kinds.difference(FLOATS)):
        weights = replace(weights, format="int4" if scheme and scheme.bits <= 4 else "int8")
    plan = ExportPlan(source, weights, checkpoint, scheme, needed, unmerged=loras)
    try:
        direct = None if exporter == "optimum" else open_target(checkpoint, loras, weights.format)
    except NeedsOptimumError as reason:
        direct, plan = None, replace(plan, why_optimum=str(reason))
    if direct:
        if weights.format == "int4" and not weights.calibration:
            weights = replace(weights, calibration=weights.brief_calibration)
        unmerged = () if weights.format else loras
        return replace(plan, weights=weights, direct=direct, unmerged=unmerged)
    if gguf:
        why = f"is not supported, as {plan.why_optimum}" if plan.why_optimum else "is GGUF"
        raise OvspecError(f"{gguf.file} {why}, and optimum-intel needs the original checkpoint.")
    _check_optimum(source, plan.why_optimum, exporter)
    modules = {TEXT_MODULE.fullmatch(name): shape for name, shape in checkpoint.shapes.items()}
    shapes = {m["module"].removesuffix(".weight"): shape for m, shape in modules.items() if m}
    for lora in loras:
        if shapes and not scheme:
            lora.check_fits(shapes)
        else:  # Other files show their matrices only once exported.
            lora.updates()
    return plan
