import argparse
from dataclasses import asdict
from pathlib import Path

from ovspec import OvspecError
from ovspec.bench import machine, prompts, quality, report
from ovspec.bench.backends.base import Setup
from ovspec.bench.runner import PEERS, run_backends, select_backends
from ovspec.cli import options, terminal
from ovspec_conversion.storage.errors import require
from ovspec_conversion.storage.files import write_json
from ovspec_conversion.storage.hub import gguf_file_of, locate

_PLOT_SUFFIXES = ".png, .svg, .pdf"
_MAX_REQUESTS = 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model(parser, max_new_tokens=128)
    workload = parser.add_mutually_exclusive_group()
    workload.add_argument(
        "--prompts", type=Path, metavar="FILE", help="text or JSON Lines (default: built-in ones)"
    )
    workload.add_argument(
        "--agent", action="store_true", help="use the built-in code edits and tool calls"
    )
    options.add_images(parser, "ask about this image, in place of the built-in prompts")
    parser.set_defaults(draft_device="", properties=[], threads=None)
    parser.add_argument(
        "--per-task",
        type=options.positive(int),
        default=4,
        metavar="N",
        help="how many prompts to take from each task (default: %(default)s)",
    )
    parser.add_argument("--against", metavar="PEERS", help=f"any of: {', '.join(PEERS)}")
    parser.add_argument(
        "--gguf",
        type=Path,
        metavar="FILE",
        help="llama.cpp's model (default: MODEL, or made from it)",
    )
    parser.add_argument(
        "--temperature", type=options.positive(float), metavar="T", help="default: greedy"
    )
    parser.add_argument(
        "--no-think", action="store_true", help="time answers, where a model would reason first"
    )
    parser.add_argument(
        "--requests",
        type=options.positive(int),
        default=1,
        metavar="N",
        help="send N prompts at once, and measure throughput",
    )
    parser.add_argument(
        "--useless-head", action="store_true", help="add a row for a head that is never right"
    )
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        type=str.lower,
        metavar="TEXT",
        help="run only ovspec's plain row and those with TEXT in their names; may be repeated",
    )
    parser.add_argument(
        "--passes",
        action="store_true",
        help="also time passes of 1, 4 and 8 rows, in a long text too",
    )
    parser.add_argument(
        "--quality",
        nargs="?",
        const="",
        metavar="CHECKPOINT",
        help="in place of speed, measure the distance from the float model (default: MODEL's own)",
    )
    parser.add_argument("--json", type=Path, metavar="FILE", help="also save every measurement")
    parser.add_argument(
        "--plot", type=Path, metavar="FILE", help=f"also save a plot: {_PLOT_SUFFIXES}"
    )


def run(args: argparse.Namespace) -> None:
    peers = [name.strip().lower() for name in (args.against or "").split(",") if name.strip()]
    if unknown := [name for name in peers if name not in PEERS]:
        raise OvspecError(f"There is no peer {unknown[0]!r}; use {', '.join(PEERS)}.")
    for path in filter(None, (args.json, args.plot)):
        if path.is_dir() or not path.parent.is_dir():
            raise OvspecError(f"{path} cannot be written; name a file in a folder that exists.")
    if args.plot:
        require("matplotlib", extra="plot", to="draw a plot")
        if args.plot.suffix.lower() not in _PLOT_SUFFIXES.split(", "):
            raise OvspecError(
                f"{args.plot} is not a kind of picture; end it in one of {_PLOT_SUFFIXES}."
            )
    if args.gguf and not args.gguf.is_file():
        raise OvspecError(f"There is no file {args.gguf}; check the path.")
    if args.passes and args.device.upper() != "CPU":
        raise OvspecError("--passes times the CPU's kernel; leave it out, or use --device CPU.")
    if args.quality is not None and (args.plot or args.passes or args.images or args.no_think):
        raise OvspecError(
            "--quality takes no --plot, --passes, --image or --no-think; leave them out."
        )
    if args.requests > _MAX_REQUESTS:
        raise OvspecError(f"--requests is over the limit of {_MAX_REQUESTS}; lower it.")
    file = prompts.AGENT if args.agent else args.prompts
    if args.images and file:
        raise OvspecError('Give --image or --prompts; in the file, a prompt can name its "images".')
    chosen = prompts.about(options.read_images(args.images))
    chosen = chosen or prompts.sample(prompts.read(file), args.per_task)

    with terminal.working("Loading") as progress:
        original = quality.original_of(args.model) if args.quality == "" else args.quality
        target, head = options.model_folders(args)
        if args.useless_head and not head:
            raise OvspecError("--useless-head is made from a real head; give one with --draft.")
        setup = Setup(
            target,
            head,
            args.device,
            args.max_new_tokens,
            args.temperature or 0,
            args.requests,
            args.gguf or gguf_file_of(locate(args.model)),
            args.useless_head,
            args.max_image_tokens,
            args.no_think,
        )
        if original:
            rows = quality.measure(setup, original, chosen, "llama.cpp" in peers, progress)
            summary = {"model": args.model, "quality": list(map(asdict, rows))}
        else:
            backends = select_backends(setup, peers)
            results = run_backends(backends, setup, chosen, progress, args.only)
            summary = report.summarise(results, args.model, setup)
            summary |= report.bandwidth_use(summary, setup)
        if args.passes:
            progress(1, "Timing passes")
            summary["pass_ms"] = machine.pass_times(setup)
    (report.show_quality if original else report.show)(summary)
    if args.json:
        write_json(args.json, summary)
    if args.plot:
        from ovspec.bench import plot

        plot.save(summary, args.plot)
