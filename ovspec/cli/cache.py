import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from rich.filesize import decimal

from ovspec import OvspecError
from ovspec.cli import terminal
from ovspec_conversion.storage import inventory, prefix_store
from ovspec_conversion.storage.files import cache_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--json", action="store_true", help="print the list as JSON, in bytes")
    action.add_argument(
        "--remove", nargs="+", metavar="MODEL", help="delete what is stored for these models"
    )
    action.add_argument(
        "--clear-prefixes",
        dest="prefixes",
        action="store_true",
        help="delete the kept prompts of all models",
    )
    action.add_argument(
        "--clear", action="store_true", help="delete everything but unfinished training"
    )


def run(args: argparse.Namespace) -> None:
    entries = inventory.entries()
    if args.prefixes:
        _remove([entry for entry in entries if entry.kind == prefix_store.KIND])
    elif args.clear:
        _remove([entry for entry in entries if entry.kind != inventory.TRAINING])
    elif args.remove:
        _remove(list({entry for name in args.remove for entry in _named(name, entries)}))
    else:
        _show(entries, as_json=args.json)


def _named(name: str, entries: list[inventory.Entry]) -> list[inventory.Entry]:
    for model in name, inventory.name_of(Path(name).expanduser()):
        if found := [entry for entry in entries if entry.model == model]:
            return found
    raise OvspecError(f"The cache holds nothing for {name}; `ovspec cache` lists its models.")


def _remove(entries: list[inventory.Entry]) -> None:
    for entry in entries:
        entry.remove()
    terminal.say(f"Freed {decimal(sum(entry.size for entry in entries))}.")


def _show(entries: list[inventory.Entry], *, as_json: bool) -> None:
    sizes: dict[str, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        sizes[entry.model][entry.kind] += entry.size
    models = sorted(sizes.items(), key=lambda item: -item[1].total())
    if as_json:
        print(
            json.dumps([{"model": m, "bytes": k.total(), "kinds": k} for m, k in models], indent=2)
        )
        return
    for model, kinds in models:
        parts = ", ".join(f"{kind} {decimal(size)}" for kind, size in kinds.most_common())
        name = terminal.inert(model).replace("\n", " ")
        print(f"{decimal(kinds.total()):>10}  {name}  ({parts})")
    terminal.say(f"{decimal(sum(entry.size for entry in entries))} in {cache_folder('')}")
