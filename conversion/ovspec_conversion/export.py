"""A target, as a checkpoint or as IR, to IR in the weight format asked for."""

import logging
import re
import shutil
import subprocess
import sys
from pathlib import Path

from ovspec_conversion.errors import OvspecError, require, summary
from ovspec_conversion.ir import MODEL, is_ir, read_ir
from ovspec_conversion.passes.weights import is_compressed

WEIGHT_FORMATS = ("int8", "int4", "fp16", "fp32")
log = logging.getLogger("ovspec")


def export_target(source: Path, weight_format: str | None, scratch: Path, output: Path) -> Path:
    """Puts the tokenizer and configuration in `output`, and returns the folder with the model.

    The caller saves the model, once it knows the taps. With no weight format, a checkpoint
    becomes int8 and IR stays as it is.
    """
    if not is_ir(source):
        weight_format = weight_format or "int8"
        require("optimum", extra="convert", to="convert a checkpoint")
        log.info("Exporting the target")
        source = _run("export", source, scratch / "exported", weight_format)
    elif weight_format and (weight_format.startswith("fp") or is_compressed(read_ir(source))):
        raise OvspecError(
            f"{source} is already exported and cannot be made {weight_format}; "
            "leave the weight format out, or convert the original checkpoint."
        )

    if not (source / "openvino_tokenizer.xml").exists():
        log.warning("The target has no tokenizer that OpenVINO can use, and needs one to run.")
    output.mkdir()
    for path in source.iterdir():
        if path.is_file() and path.stem != Path(MODEL).stem:
            shutil.copyfile(path, output / path.name)
    if weight_format not in ("int8", "int4"):
        return source
    require("nncf", extra="convert", to="compress weights")
    log.info("Compressing the weights to %s", weight_format)
    return _run("compress", source, scratch / "compressed", weight_format)


def _run(step: str, source: Path, output: Path, weight_format: str) -> Path:
    command = [sys.executable, "-P", "-m", "ovspec_conversion.exporter", step]
    done = subprocess.run(
        [*command, source, output, weight_format],
        stdin=subprocess.DEVNULL,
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
        raise OvspecError(
            f"The {step} step failed for {source} ({summary((raised or [done.stderr])[-1])}); "
            "check that it is a whole checkpoint of a model that optimum-intel supports."
        )
    return output
