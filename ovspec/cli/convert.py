import argparse
import shlex
from pathlib import Path

from ovspec.cli import options, terminal
from ovspec.heads import shipped_head
from ovspec_conversion import bundle
from ovspec_conversion.export import WEIGHT_FORMATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help="a folder or a Hugging Face id")
    options.add_draft(parser)
    parser.add_argument(
        "--weight-format",
        type=str.lower,
        choices=WEIGHT_FORMATS,
        help="default: int8; a target that is already IR stays as it is",
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")


def run(args: argparse.Namespace) -> None:
    head = None if options.wants_no_draft(args) else args.draft or shipped_head
    output = args.output.expanduser()
    with terminal.working("Converting"):
        bundle.convert(args.target, output, head, args.weight_format)
    if head and not bundle.split(output)[1]:
        terminal.say("No head ships for this target; `ovspec train` makes one.")
    terminal.say(f"Done. Try: ovspec chat {shlex.quote(str(output))}")
