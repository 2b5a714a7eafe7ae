import argparse
from pathlib import Path

from ovspec.cli import options, terminal
from ovspec_conversion.storage.errors import require


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help=options.MODEL_HELP)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="HEAD_DIR")
    parser.add_argument(
        "--minutes",
        type=options.positive(float),
        default=60.0,
        metavar="N",
        help="for writing text and training on it (default: %(default).0f)",
    )
    parser.add_argument(
        "--prompts",
        type=Path,
        metavar="FILE",
        help="your own traffic: text, JSON Lines, or OpenAI or ShareGPT messages",
    )
    parser.add_argument(
        "--images",
        type=Path,
        metavar="DIR",
        help="for a vision model: pictures like those it will see",
    )
    parser.add_argument("--from", dest="head", metavar="HEAD", help="a head to go on from")
    parser.add_argument(
        "--sibling",
        metavar="MODEL",
        help="another model, whose head (shipped, or --from) to start from; none for a new head",
    )
    parser.add_argument(
        "--compact", action="store_true", help="save in ovspec's small format, not SpecForge's"
    )


def run(args: argparse.Namespace) -> None:
    for package in "torch", "matplotlib":
        require(package, extra="train", to="train a head")
    import torch

    from ovspec.training.plan import TrainingOptions
    from ovspec.training.run import PLOT, train

    torch.set_flush_denormal(True)  # Sharp attention produces many denormals, which are slow.
    output, prompts = args.output.expanduser(), args.prompts and args.prompts.expanduser()
    images = args.images and args.images.expanduser()
    training = TrainingOptions(
        args.target, output, args.minutes, args.compact, prompts, args.head, args.sibling, images
    )
    with terminal.working("Preparing") as progress:
        outcome = train(training, progress)
    terminal.say(f"Wrote {outcome.tokens:,} tokens of text; {output / PLOT} shows the training.")
    for line in outcome.lines():
        terminal.say(line)
    terminal.say(f"Try: {terminal.command_line('ovspec', 'chat', args.target, '--draft', output)}")
