import argparse
from pathlib import Path

from ovspec import OvspecError
from ovspec.bench import contenders, prompts, report
from ovspec.bench.race import race
from ovspec.cli import options, terminal
from ovspec_conversion.files import write_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model(parser, max_new_tokens=128)
    parser.add_argument(
        "--prompts", type=Path, metavar="FILE", help="text or JSON Lines (default: built-in ones)"
    )
    parser.add_argument(
        "--per-task",
        type=options.positive(int),
        default=4,
        metavar="N",
        help="how many prompts to take from each task (default: %(default)s)",
    )
    parser.add_argument("--against", metavar="PEERS", help=f"any of: {', '.join(contenders.PEERS)}")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also save every measurement")


def run(args: argparse.Namespace) -> None:
    peers = [name.strip().lower() for name in (args.against or "").split(",") if name.strip()]
    if unknown := [name for name in peers if name not in contenders.PEERS]:
        raise OvspecError(f"There is no peer {unknown[0]!r}; use {', '.join(contenders.PEERS)}.")
    if args.json and (args.json.is_dir() or not args.json.parent.is_dir()):
        raise OvspecError(f"{args.json} cannot be written; name a file in a folder that exists.")
    chosen = prompts.sample(prompts.read(args.prompts), args.per_task)

    with terminal.working("Loading") as progress:
        target, head = options.model_folders(args)
        field = contenders.line_up(target, head, args.device, peers)
        results = race(field, target, chosen, args.max_new_tokens, progress)
    summary = report.summarise(results, args.model)
    report.show(summary)
    if args.json:
        write_json(args.json, summary)
