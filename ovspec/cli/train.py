import argparse
import shlex
from pathlib import Path

from ovspec.cli import options, terminal
from ovspec_conversion.errors import require


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help="a folder or a Hugging Face id")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="HEAD_DIR")
    parser.add_argument(
        "--minutes",
        type=options.positive(float),
        default=60.0,
        metavar="N",
        help="for writing text and training on it (default: %(default).0f)",
    )
    parser.add_argument(
        "--compact", action="store_true", help="save in ovspec's small format, not SpecForge's"
    )


def run(args: argparse.Namespace) -> None:
    require("torch", extra="train", to="train a head")
    from ovspec.training.run import train

    output = args.output.expanduser()
    with terminal.working("Preparing") as progress:
        outcome = train(args.target, output, args.minutes, args.compact, progress)
    shares = ", ".join(f"{share:.0%}" for share in outcome.agreement)
    terminal.say(f"Trained on {outcome.tokens:,} tokens. Held-out agreement by depth: {shares}.")
    terminal.say(f"Try: {shlex.join(['ovspec', 'chat', args.target, '--draft', str(output)])}")
