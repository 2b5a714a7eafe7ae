"""From the models on the command line of `serve` to their slots in the server.

Everything is downloaded and converted here, so that no request has to name a path or start either.
"""

import argparse
import logging
from collections import Counter
from copy import copy
from pathlib import Path

from ovspec import OvspecError
from ovspec.cli import options, terminal
from ovspec.server.encoders import Encoder
from ovspec.server.model import Model
from ovspec.server.pool import Slot
from ovspec_conversion import resolve
from ovspec_conversion.specs.encoder import is_encoder
from ovspec_conversion.storage import pulled
from ovspec_conversion.summary import summary_of
from ovspec_pipelines.runners.devices import candidates, kind_of

log = logging.getLogger("ovspec")


def slots(args: argparse.Namespace) -> list[Slot]:
    """A lone model is loaded now, and several are loaded when they are asked for."""
    given = [(source, _name_of(source)) for source in args.models]
    given = given or [(str(each.folder), each.name) for each in pulled.listed()]
    if not given:
        raise OvspecError(
            "No model is named and none has been pulled; name one, or `ovspec pull` it."
        )
    if len(given) > 1:
        _check_several(args, [name for _, name in given])
    with terminal.working("Loading"):
        found = [_slot(args, source, args.name or name) for source, name in given]
        if len(found) == 1:
            found[0].model = found[0].load()
    return found


def _name_of(source: str) -> str:
    path = Path(source).expanduser()
    return path.resolve().name if path.exists() else source


def _check_several(args: argparse.Namespace, names: list[str]) -> None:
    draft = None if options.wants_no_draft(args) else args.draft
    for flag, value in (
        ("--name", args.name),
        ("--draft", draft),
        ("--tool-format", args.tool_format),
    ):
        if value:
            raise OvspecError(f"{flag} is for one model, and there are {len(names)}; leave it out.")
    [(name, count)] = Counter(map(pulled.plain_name, names)).most_common(1)
    if count > 1:
        raise OvspecError(
            f"Two models are called {name}; `ovspec pull --name` gives one another name."
        )


def _slot(args: argparse.Namespace, source: str, name: str) -> Slot:
    args = copy(args)
    args.model = options.pulled_or(source, args.weight_format)
    options.check_engine(args)
    if is_encoder(located := resolve.locate_model(args.model)):
        folder = resolve.encoder_ir(located)
        # The NPU needs fixed shapes, and its properties mean nothing to the CPU.
        device = candidates(args.device, dict(args.properties))[0]
        place = ("CPU", {}) if kind_of(device) == "NPU" else (device, options.properties(args))
        return Slot(name, summary_of(folder), lambda: Encoder(name, folder, *place))
    target, head = options.model_folders(args)

    def load() -> Model:
        scheduler = options.scheduling(args, cache_size=args.cache_size or 0, fill_cache=True)
        pipe = options.pipeline(args, target, head, scheduler)
        model = Model(name, pipe, target, args.max_new_tokens, args.tool_format, args.disk_cache)
        log.info("%s", model.describe_format())
        return model

    return Slot(name, summary_of(target, head), load)
