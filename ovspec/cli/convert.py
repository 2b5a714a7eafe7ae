import argparse
import re
import shlex
from pathlib import Path

from ovspec import OvspecError
from ovspec.bench import head_check
from ovspec.cli import options, terminal
from ovspec.heads import shipped_head
from ovspec.training import calibration
from ovspec_conversion import bundle
from ovspec_conversion.export.target import EXPORTERS, WEIGHT_FORMATS, Compression


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help="a folder or a Hugging Face id")
    options.add_draft(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    parser.add_argument(
        "--weight-format",
        type=str.lower,
        choices=WEIGHT_FORMATS,
        help="default: int8; a target that is already IR, GPTQ or AWQ keeps its weights",
    )
    parser.add_argument(
        "--calibrate",
        action="store_true",
        help="int4 by AWQ and scale estimation, on text that the model writes; slow, but closer",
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
    head = None if options.wants_no_draft(args) else args.draft or shipped_head
    if args.taps and head is None:
        raise OvspecError("--taps is for a head, and --draft is none; leave one of them out.")
    output, overrides = args.output.expanduser(), {"taps": args.taps} if args.taps else {}
    texts = calibration.written_by if args.calibrate else None
    weights = Compression(args.weight_format, args.device == "npu", texts)
    with terminal.working("Converting"):
        bundle.convert(args.target, output, head, weights, overrides, exporter=args.exporter)
        if head and not bundle.split(output)[1]:
            terminal.say("No head ships for this target; `ovspec train` makes one.")
        elif head and not args.no_check:
            try:
                head_check.check(output, overrides)
            except OvspecError as error:
                terminal.say(f"The folder is written, but its head could not be checked. {error}")
    device = " --device NPU" * weights.symmetric
    terminal.say(f"Done. Try: ovspec chat {shlex.quote(str(output))}{device}")


def _layers(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;\[\]()]+", text)
    if not words or not all(word.isdecimal() for word in words):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of layers such as 2,15,27")
    return tuple(map(int, words))
