"""The flags that say how to answer."""

import argparse
import json
import secrets
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ovspec import GenerationConfig, OvspecError
from ovspec.cli import options
from ovspec.text_files import read_text
from ovspec_pipelines.core.grammar.json_schema import Schema, enforceable, warn_of_unenforced


@dataclass(frozen=True)
class AnswerSettings:
    changes: dict[str, Any]  # to the model's own GenerationConfig
    schema: Schema | None
    think: bool | None  # None leaves it to the chat template


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model(parser, max_new_tokens=512)
    options.add_engine(parser)
    options.add_disk_cache(parser)
    parser.add_argument(
        "--file",
        dest="files",
        action="append",
        default=[],
        metavar="FILE",
        help="text to put before the first message; may be repeated",
    )
    options.add_images(parser, "an image for a vision model")
    parser.add_argument("--system", metavar="TEXT", help="a system message")
    parser.add_argument(
        "--temperature", type=float, metavar="T", help="0 is greedy (default: the model's own)"
    )
    parser.add_argument(
        "--top-p", type=float, metavar="P", help="sample from this share of the probability"
    )
    parser.add_argument(
        "--top-k", type=int, metavar="K", help="sample from this many tokens; 0 is all of them"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="for sampling (default: a fresh one)")
    parser.add_argument(
        "--stop",
        action="append",
        default=[],
        metavar="TEXT",
        help="end an answer before this text; may be repeated",
    )
    parser.add_argument(
        "--json-schema", metavar="SCHEMA", help="answer in JSON; a schema's file, or its text"
    )
    parser.add_argument(
        "--think",
        action=argparse.BooleanOptionalAction,
        help="whether a model that can reason first does so (default: as its template says)",
    )


def read(args: argparse.Namespace) -> AnswerSettings:
    """Refuses a wrong setting before the model loads."""
    seed = secrets.randbits(32) if args.seed is None else args.seed
    changes = {"max_new_tokens": args.max_new_tokens, "rng_seed": seed}
    for name in "temperature", "top_p", "top_k":
        if (value := getattr(args, name)) is not None:
            changes |= {name: value, "do_sample": args.temperature != 0}
    if args.stop:
        changes["stop_strings"] = args.stop
    GenerationConfig(**changes)
    if args.json_schema is None:
        return AnswerSettings(changes, None, args.think)
    return AnswerSettings(changes, _schema(args.json_schema), bool(args.think))


def read_file(path: str) -> str:
    """A file's text, or for "-" that of standard input."""
    name = "Standard input" if path == "-" else path
    try:
        with sys.stdin.buffer if path == "-" else Path(path).expanduser().open("rb") as file:
            text = read_text(file, name)
    except OSError as error:
        raise OvspecError(f"{name}: {error.strerror}; check the path.") from None
    if not text.strip():
        raise OvspecError(f"{name} is empty; give some text.")
    return text.strip("\n")


def _schema(given: str) -> Schema:
    name, text = "--json-schema", given
    if given.strip()[:1] not in ("{", "[", ""):
        with Path(given).expanduser().open("rb") as file:
            name, text = given, read_text(file, given)
    try:
        value = json.loads(text)
        if not isinstance(value, dict):
            raise ValueError("it is not a JSON object")
        schema, unenforced = enforceable(value)
    except (ValueError, RecursionError) as error:
        raise OvspecError(f"{name} is not a usable JSON schema ({error}); correct it.") from None
    if unenforced:
        warn_of_unenforced("the JSON schema", unenforced)
    return schema
