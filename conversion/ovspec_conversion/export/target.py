"""Converts a target, from a checkpoint or IR, to IR in the requested weight format."""

import logging
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import openvino as ov

from ovspec_conversion.export import extract_text, gptq_awq
from ovspec_conversion.export.direct import target as direct
from ovspec_conversion.export.tokenizer import TOKENIZER
from ovspec_conversion.graph.compressed import is_compressed, is_symmetric
from ovspec_conversion.specs.decoder import NotDenseError
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError, require, summary
from ovspec_conversion.storage.files import write_json
from ovspec_conversion.storage.ir import is_ir, main_file, read_ir
from ovspec_conversion.storage.processes import worker_environment

WEIGHT_FORMATS = ("int8", "int4", "fp16", "fp32")
EXPORTERS = ("auto", "direct", "optimum")
_NO_TOKENIZER = "The target has no tokenizer that OpenVINO can use, and needs one to run."
log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class Compression:
    """How a target's weights are to be stored."""

    format: str | None = None
    symmetric: bool = False  # with no zero points, as an NPU needs
    # Given an IR folder, returns texts as token ids to calibrate 4-bit weights on.
    calibration: Callable[[Path], list[list[int]]] | None = None


@dataclass(frozen=True)
class ExportPlan:
    """A target that has been opened and checked, and how its weights are to be stored."""

    source: Path
    weights: Compression  # A format of None keeps the weights of a target that is already IR.
    checkpoint: Checkpoint | None = None  # None if the target is already IR
    scheme: gptq_awq.Scheme | None = None
    needs_extraction: bool = False  # whether the exporter needs a plain text checkpoint made first
    dense: direct.DenseTarget | None = None  # None if optimum-intel is to export the checkpoint
    why_optimum: str | None = None  # a clause, unless optimum-intel was asked for


def plan_export(source: Path, weights: Compression, exporter: str = "auto") -> ExportPlan:
    """Fills in the default weight format, and refuses what cannot be done, before any slow work."""
    chosen = weights.format or ("int4" if weights.symmetric or weights.calibration else None)
    if chosen not in (None, *WEIGHT_FORMATS):
        raise OvspecError(
            f"There is no weight format {chosen!r}; use one of {', '.join(WEIGHT_FORMATS)}."
        )
    if weights.calibration and chosen != "int4":
        raise OvspecError(f"Only int4 is calibrated, not {chosen}; leave one of them out.")
    if not is_ir(source):
        checkpoint = Checkpoint(source)
        needed, scheme = extract_text.is_needed(checkpoint), gptq_awq.scheme_of(checkpoint)
        chosen = chosen or ("int4" if scheme and scheme.bits <= 4 else "int8")
        plan = ExportPlan(source, replace(weights, format=chosen), checkpoint, scheme, needed)
        return plan if exporter == "optimum" else _directly(plan, checkpoint, exporter == "direct")
    model = read_ir(source)
    if weights.symmetric and not (weights.format or weights.calibration) and is_symmetric(model):
        return ExportPlan(source, weights)
    if chosen and (chosen.startswith("fp") or is_compressed(model)):
        raise OvspecError(
            f"{source} is already exported and cannot be made "
            f"{'symmetric ' * weights.symmetric}{chosen}; "
            "leave the weight format out, or convert the original checkpoint."
        )
    return ExportPlan(source, replace(weights, format=chosen))


def _directly(plan: ExportPlan, checkpoint: Checkpoint, insist: bool) -> ExportPlan:
    try:
        if plan.weights.calibration:
            raise NotDenseError("--calibrate uses NNCF")
        return replace(plan, dense=direct.open_dense(checkpoint))
    except NotDenseError as reason:
        if insist:
            raise OvspecError(
                f"{plan.source} needs optimum-intel, as {reason}; leave --exporter out."
            ) from None
        return replace(plan, why_optimum=str(reason))


def export_target(plan: ExportPlan, scratch: Path, output: Path) -> ov.Model:
    """Returns the decoder, and puts the target's other files in `output`. The caller saves the
    decoder there after adding the taps."""
    source, weights, checkpoint, scheme = plan.source, plan.weights, plan.checkpoint, plan.scheme
    if plan.dense:
        log.info("Exporting the target")
        output.mkdir(exist_ok=True)
        direct.copy_settings(plan.dense, output)
        if (output / TOKENIZER).exists():
            _run("tokenizer", output, output, "")
        else:
            log.warning(_NO_TOKENIZER)
        return direct.build(plan.dense, str(weights.format), symmetric=weights.symmetric)
    if checkpoint:
        why = f", as {plan.why_optimum}" if plan.why_optimum else ""
        require("optimum", extra="convert", to=f"convert this checkpoint{why}")
        log.info("Exporting the target with optimum-intel%s", why)
        if plan.needs_extraction:
            source = extract_text.unwrap(checkpoint, scratch / "plain")
        source = _run("export", source, scratch / "exported", str(weights.format))
        shutil.rmtree(scratch / "plain", ignore_errors=True)

    if not (source / "openvino_tokenizer.xml").exists():
        log.warning(_NO_TOKENIZER)
    output.mkdir(exist_ok=True)
    _copy_all_but_the_decoder(source, output)
    if weights.format not in ("int8", "int4"):
        return read_ir(source)
    require("nncf", extra="convert", to="compress weights")
    if checkpoint and scheme and scheme.bits <= 4 and weights == Compression("int4"):
        log.info("Keeping the checkpoint's own %d-bit weights", scheme.bits)
        model = read_ir(_compressed(source, Compression("int8"), scratch))
        gptq_awq.restore(model, checkpoint, scheme)
        return model
    compressed = _compressed(source, weights, scratch)
    _copy_all_but_the_decoder(compressed, output)
    return read_ir(compressed)


def _copy_all_but_the_decoder(source: Path, output: Path) -> None:
    for path in source.iterdir():
        if path.is_file() and path.stem != main_file(source).stem:
            shutil.copyfile(path, output / path.name)


def _compressed(source: Path, weights: Compression, scratch: Path) -> Path:
    texts = []
    if weights.calibration:
        log.info("Writing text to calibrate on")
        texts = weights.calibration(source)
    log.info("Compressing the weights to %s", weights.format)
    scratch.mkdir(exist_ok=True)
    job = {"format": weights.format, "symmetric": weights.symmetric, "texts": texts}
    write_json(scratch / "job.json", job)
    return _run("compress", source, scratch / "compressed", str(scratch / "job.json"))


def _run(step: str, source: Path, output: Path, detail: str) -> Path:
    command = [sys.executable, "-P", "-m", "ovspec_conversion.export.worker", step]
    done = subprocess.run(
        [*command, source, output, detail],
        stdin=subprocess.DEVNULL,
        env=worker_environment(),
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode < 0:
        raise OvspecError(
            f"The {step} step was killed by signal {-done.returncode}; "
            "if memory ran out, free some or use a smaller model."
        )
    if done.returncode:
        log.debug(done.stderr)
        raised = re.findall(r"^[\w.]+(?:Error|Exception): (.+?)(?:\. |$)", done.stderr, re.M)
        cause = summary((raised or [done.stderr])[-1])
        if step == "tokenizer":
            raise OvspecError(
                f"OpenVINO cannot convert this tokenizer ({cause}); use another model."
            )
        raise OvspecError(
            f"The {step} step failed for {source} ({cause}); "
            "check that it is a whole checkpoint of a model that optimum-intel supports."
        )
    return output
