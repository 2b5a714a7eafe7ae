import argparse
import re
from pathlib import Path

import numpy as np
import openvino as ov

from ovspec import LLMPipeline, OvspecError
from ovspec.bench import head_check
from ovspec.cli import options, terminal
from ovspec.drafting import published, trial
from ovspec.heads import shipped_head
from ovspec.training import calibration
from ovspec_conversion import bundle
from ovspec_conversion.export.encoder import export_encoder
from ovspec_conversion.export.plan import EXPORTERS, Compression
from ovspec_conversion.resolve import locate_model
from ovspec_conversion.specs.encoder import is_encoder
from ovspec_conversion.storage.errors import summary
from ovspec_conversion.storage.files import check_free
from ovspec_conversion.storage.lora import find_lora
from ovspec_conversion.storage.processes import release_freed_memory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help=options.MODEL_HELP)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    add_conversion(parser)


def add_conversion(parser: argparse.ArgumentParser) -> None:
    options.add_draft(parser)
    options.add_weight_format(parser)
    effort = parser.add_mutually_exclusive_group()
    effort.add_argument(
        "--calibrate",
        action="store_true",
        help="int4, fitted to a longer text that the model writes; slower, and a little closer",
    )
    effort.add_argument(
        "--quick",
        action="store_true",
        help="int4 by plain rounding; several times as quick, but further from the float model",
    )
    parser.add_argument(
        "--lora",
        action="append",
        default=[],
        metavar="ADAPTER",
        help="merge a PEFT adapter, from a folder or a Hugging Face id; may be repeated",
    )
    parser.add_argument(
        "--for",
        dest="device",
        type=str.lower,
        choices=("cpu", "gpu", "npu"),
        help="npu makes the weights symmetric, and int4 by default",
    )
    parser.add_argument(
        "--exporter",
        type=str.lower,
        choices=EXPORTERS,
        default="auto",
        help="direct needs no PyTorch; auto, the default, uses it for the families that it knows",
    )
    parser.add_argument(
        "--taps", type=_layers, metavar="N,N,N", help="the layers whose inputs the head reads"
    )
    parser.add_argument("--no-check", action="store_true", help="do not try the head afterwards")


def run(args: argparse.Namespace) -> None:
    write(args, output := args.output.expanduser())
    command, device = (
        "serve" if is_encoder(output) else "chat",
        " --device NPU" * (args.device == "npu"),
    )
    terminal.say(f"Done. Try: ovspec {command} {terminal.command_line(output)}{device}")


def write(args: argparse.Namespace, output: Path) -> None:
    head = None if options.wants_no_draft(args) else args.draft or shipped_head
    if args.taps and head is None:
        raise OvspecError("--taps is for a head, and --draft is none; leave one of them out.")
    overrides = {"taps": args.taps} if args.taps else {}
    if args.quick and args.weight_format not in (None, "int4"):
        raise OvspecError(f"--quick is for int4, not {args.weight_format}; leave one of them out.")
    weights = Compression(
        "int4" if args.quick else args.weight_format,
        args.device == "npu",
        calibration.written_by if args.calibrate else None,
        None if args.quick else calibration.continued_by,
    )
    with terminal.working("Converting"):
        loras = [find_lora(adapter) for adapter in args.lora]
        check_free(output)
        if args.draft and head:
            bundle.locate_head(args.draft)  # A misspelt name should not wait for the download.
        if is_encoder(located := locate_model(args.target, args.exporter)):
            return _write_encoder(args, located, output)
        used = bundle.convert(
            args.target, output, head, weights, overrides, exporter=args.exporter, loras=loras
        )
        _load(output)
        if head and not used:
            _add_published(args, output)
        elif used and not args.no_check:
            try:
                head_check.check(output, used, overrides)
            except OvspecError as error:
                terminal.say(f"The folder is written, but its head could not be checked. {error}")
    return None


def _write_encoder(args: argparse.Namespace, source: Path, output: Path) -> None:
    is_quantised = args.quick or args.calibrate or args.weight_format not in (None, "fp16")
    if is_quantised or args.draft or args.lora or args.device == "npu":
        raise OvspecError(
            "An embedding model or a reranker is kept in fp16, with no draft or adapter; "
            "leave those flags out."
        )
    export_encoder(source, output)


def _load(folder: Path) -> None:
    """Runs the model for one token, so that a folder that is called done is known to work."""
    release_freed_memory()
    try:
        pipe = LLMPipeline(folder, prompt_lookup=False)
        pipe.generate(ov.Tensor(np.zeros((1, 2), np.int64)), max_new_tokens=1)
    except RuntimeError as error:
        cause = error if isinstance(error, OvspecError) else f"{summary(error)}."
        raise OvspecError(f"{folder} is written, but does not run here: {cause}") from None


def _add_published(args: argparse.Namespace, folder: Path) -> None:
    drafter = published.drafter_for(args.target)
    if not drafter or args.no_check or args.device == "npu":
        terminal.say("No head ships for this target; `ovspec train` makes one.")
    elif kept := trial.tried(drafter, folder / "target", "CPU", {}):
        bundle.reread(folder, kept.checkpoint, {}, kept.ir)


def _layers(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;\[\]()]+", text)
    if not words or not all(word.isdecimal() for word in words):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of layers such as 2,15,27")
    return tuple(map(int, words))
