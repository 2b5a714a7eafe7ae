import argparse
import shutil

from rich.filesize import decimal

from ovspec import OvspecError
from ovspec.cli import terminal
from ovspec_conversion.storage import cache, inventory, pulled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="+", metavar="NAME", help="as `ovspec list` shows it")


def run(args: argparse.Namespace) -> None:
    models = {name: pulled.named(name) for name in args.names}
    for name, model in models.items():
        if not (model or pulled.downloads_of(name).exists()):
            raise OvspecError(f"No model is called {name}; `ovspec list` shows the pulled ones.")
    freed = 0
    for downloads in set(map(pulled.downloads_of, models)):  # of a pull that was cut short
        freed += inventory.size_of(downloads)
        shutil.rmtree(downloads, ignore_errors=True)
    for model in set(filter(None, models.values())):
        freed += inventory.size_of(model.folder)
        model.remove()
    cache.prune()
    terminal.say(f"Freed {decimal(freed)}.")
