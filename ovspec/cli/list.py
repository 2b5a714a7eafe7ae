import argparse
import json

from rich.filesize import decimal

from ovspec.cli import terminal
from ovspec_conversion.storage import pulled
from ovspec_conversion.summary import summary_of

_KEYS = ("family", "weights", "context", "bytes", "has_head", "modified")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, with each model's folder")


def run(args: argparse.Namespace) -> None:
    models = {each: summary_of(each.folder) for each in pulled.listed()}
    if args.json:
        rows = [
            {"name": model.name, "folder": str(model.folder), "use": about.kind}
            | {key: getattr(about, key) for key in _KEYS}
            for model, about in models.items()
        ]
        print(json.dumps(rows, indent=2))
    elif not models:
        terminal.say(
            "No model has been pulled; try `ovspec pull HuggingFaceTB/SmolLM2-360M-Instruct`."
        )
    else:
        width = max(len("NAME"), *(len(model.name) for model in models))
        print(f"{'NAME':<{width}}  {'USE':<9}  {'SIZE':>9}  {'HEAD':<4}  WEIGHTS")
        for model, about in models.items():
            head, size = "yes" if about.has_head else "no", decimal(about.bytes)
            line = f"{model.name:<{width}}  {about.kind:<9}  {size:>9}  {head:<4}  {about.weights}"
            print(terminal.inert(line))
