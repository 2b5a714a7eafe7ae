"""Carries out an export plan: a checkpoint or IR becomes IR in the requested weight format."""

import logging
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openvino as ov

from ovspec_conversion.export import extract_text, gptq_awq
from ovspec_conversion.export.direct import target as direct
from ovspec_conversion.export.plan import Calibration, Compression, ExportPlan, check_config
from ovspec_conversion.export.tokenizer import TOKENIZER
from ovspec_conversion.graph.finite import check_finite
from ovspec_conversion.graph.passes.lora import add_lora
from ovspec_conversion.specs.families import FAMILIES
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.checkpoint import NAMED_TEMPLATES
from ovspec_conversion.storage.errors import OvspecError, require, summary
from ovspec_conversion.storage.files import write_json
from ovspec_conversion.storage.hub import gguf_file_of
from ovspec_conversion.storage.ir import MODEL, main_file, read_ir
from ovspec_conversion.storage.processes import release_freed_memory, worker_environment

_NO_TOKENIZER = "The target has no tokenizer that OpenVINO can use, and needs one to run."
log = logging.getLogger("ovspec")


def export_target(plan: ExportPlan, scratch: Path, output: Path) -> ov.Model:
    """Returns the decoder, and puts the target's other files in `output`. The caller saves the
    decoder there after adding the taps."""
    if plan.direct:
        model = _directly(plan, plan.direct, scratch, output)
    else:
        model = _with_optimum_and_nncf(plan, scratch, output)
    for lora in plan.unmerged:
        add_lora(model, lora)
    check_finite(model, gguf_file_of(plan.source) or plan.source)
    return model


def check_exportable(folder: Path, exporter: str = "auto") -> None:
    """Refuses, from its configs alone, a checkpoint that this installation cannot convert."""
    if (why := check_config(folder, exporter)) or exporter == "optimum":
        _require_optimum(why)
        if read_target(folder).family not in FAMILIES and not extract_text.keeps_vision(folder):
            run_step("family", folder, folder, "")


def _require_optimum(why: str | None) -> None:
    require("optimum", extra="convert", to="convert this checkpoint" + f", as {why}" * bool(why))


def _directly(
    plan: ExportPlan, target: direct.DirectTarget, scratch: Path, output: Path
) -> ov.Model:
    log.info("Exporting the target")
    output.mkdir(exist_ok=True)
    direct.copy_settings(target, output)
    plan.adapter_files.apply(output)
    weights, texts = plan.weights, None
    if not (output / TOKENIZER).exists():
        log.warning(_NO_TOKENIZER + " Its weights are not calibrated." * bool(weights.calibration))
    elif weights.calibration:
        texts = _written(target, weights.calibration, output, scratch / "quick")
    else:
        run_step("tokenizer", output, output, "")
    return direct.build(target, weights.format, symmetric=weights.symmetric, texts=texts)


def _written(
    target: direct.DirectTarget, write: Calibration, output: Path, folder: Path
) -> list[list[int]]:
    """Text from a quickly rounded copy of the target, which is made in `folder`. Meanwhile the
    tokenizer in `output` is converted."""
    log.info("Writing text to calibrate on")
    with ThreadPoolExecutor(1) as pool:
        tokenizer = pool.submit(run_step, "tokenizer", output, output, "")
        model = direct.build(target, "int4")
    shutil.copytree(tokenizer.result(), folder)
    ov.save_model(model, folder / MODEL, compress_to_fp16=False)
    del model
    release_freed_memory()
    texts = write(folder)
    shutil.rmtree(folder, ignore_errors=True)
    log.info("Fitting the weights to %d tokens", sum(map(len, texts)))
    return texts


def _with_optimum_and_nncf(plan: ExportPlan, scratch: Path, output: Path) -> ov.Model:
    source, weights, checkpoint, scheme = plan.source, plan.weights, plan.checkpoint, plan.scheme
    if checkpoint:
        why = f", as {plan.why_optimum}" if plan.why_optimum else ""
        _require_optimum(plan.why_optimum)
        log.info("Exporting the target with optimum-intel%s", why)
        run_step("check", source, scratch, str(weights.format))
        if plan.needs_extraction:
            source = extract_text.unwrap(checkpoint, scratch / "plain")
        source = run_step("export", source, scratch / "exported", str(weights.format), plan.source)
        shutil.rmtree(scratch / "plain", ignore_errors=True)
        check_finite(read_ir(source), plan.source)  # It may have been cast, or unpacked.

    output.mkdir(exist_ok=True)
    _copy_all_but_the_decoder(source, output)
    plan.adapter_files.apply(output)
    if plan.adapter_files.changes_tokenizer:
        run_step("tokenizer", output, output, "")
    if not (output / "openvino_tokenizer.xml").exists():
        log.warning(_NO_TOKENIZER)
    if weights.format not in ("int8", "int4"):
        return read_ir(source)
    require("nncf", extra="convert", to="compress weights")
    as_it_is = weights.format == "int4" and not (weights.symmetric or weights.calibration)
    if checkpoint and scheme and scheme.bits <= 4 and as_it_is:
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
        elif path.name == NAMED_TEMPLATES:
            shutil.copytree(path, output / path.name, copy_function=shutil.copyfile)


def _compressed(source: Path, weights: Compression, scratch: Path) -> Path:
    texts = []
    if weights.calibration:
        log.info("Writing text to calibrate on")
        texts = weights.calibration(source)
    log.info("Compressing the weights to %s", weights.format)
    scratch.mkdir(exist_ok=True)
    job = {"format": weights.format, "symmetric": weights.symmetric, "texts": texts}
    write_json(scratch / "job.json", job)
    return run_step("compress", source, scratch / "compressed", str(scratch / "job.json"))


def run_step(step: str, source: Path, output: Path, detail: str, name: Path | None = None) -> Path:
    """`name` is what errors call a `source` that is a temporary copy."""
    command = [sys.executable, "-P", "-m", "ovspec_conversion.export.worker", step]
    done = subprocess.run(
        [*command, source, output, detail],
        stdin=subprocess.DEVNULL,
        env=worker_environment(),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if not 0 <= done.returncode < 256:  # Windows reports a crash as a large status.
        how = f"signal {-done.returncode}" if done.returncode < 0 else f"error {done.returncode:X}"
        raise OvspecError(
            f"The {step} step was killed by {how}; "
            "if memory ran out, free some or use a smaller model."
        )
    if done.returncode:
        log.debug(done.stderr)
        if refusal := re.search(r"^[\w.]+\.OvspecError: (.+)\s*\Z", done.stderr, re.M):
            raise OvspecError(refusal[1].replace(str(source), str(name or source)))
        raised = re.findall(r"^[\w.]+(?:Error|Exception): (.+?)(?:\. |$)", done.stderr, re.M)
        cause = summary((raised or [done.stderr])[-1])
        if step == "tokenizer":
            raise OvspecError(
                f"OpenVINO cannot convert this tokenizer ({cause}); use another model."
            )
        raise OvspecError(
            f"The {step} step failed for {name or source} ({cause}); "
            "check that it is a whole checkpoint of a model that optimum-intel supports."
        )
    return output
