import argparse
from pathlib import Path

from rich.filesize import decimal

from ovspec.cli import convert, options, terminal
from ovspec_conversion.specs.encoder import is_encoder
from ovspec_conversion.storage import cache, hub, inventory, pulled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="MODEL", help=options.MODEL_HELP)
    parser.add_argument("--name", help="what to call it (default: its id, or its file's name)")
    convert.add_conversion(parser)


def run(args: argparse.Namespace) -> None:
    name = args.name or _usual_name(args.target)
    with pulled.pulling(name) as (output, downloads), hub.downloading_to(downloads):
        convert.write(args, output)
        size, command = inventory.size_of(output), "serve" if is_encoder(output) else "chat"
    # What the cache had made of this model is another copy of its weights, which nothing needs now.
    for entry in inventory.entries():
        if entry.model == name and entry.kind in ("targets", "packed"):
            entry.remove()
    cache.prune()
    terminal.say(f"Pulled, in {decimal(size)}. Try: ovspec {command} {terminal.command_line(name)}")


def _usual_name(source: str) -> str:
    path = Path(source).expanduser()
    return hub.plain_id(source) or (path.stem if path.is_file() else path.resolve().name)
