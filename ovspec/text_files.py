"""Reads users' text and prompt files, in whatever encoding and line ends they were saved."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import webencodings

from ovspec import OvspecError
from ovspec_pipelines.inputs.input_image import InputImage, from_data_url, load_images

MAX_BYTES = 64 << 20
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_NOT_BLANK = re.compile(r"\S")


def read_text(file: BinaryIO, name: str) -> str:
    """Reads UTF-8, or UTF-16 with a byte-order mark. All line ends become newlines."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise OvspecError(f"{name} is over the limit of {MAX_BYTES >> 20} MB; use part of it.")
    try:
        text: str = webencodings.decode(data, "utf-8", "strict")[0]
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise OvspecError(f"{name} is not UTF-8 text (line {line}); save it as UTF-8.") from None
    if "\0" in text:
        raise OvspecError(f"{name} is not UTF-8 text (it holds zero bytes); save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


class Record(NamedTuple):
    number: int
    place: str  # as in "Line 3 of prompts.txt"
    value: str | dict[str, Any]


def read_records(path: Path) -> list[Record]:
    """A file of prompts: lines of text, JSON Lines, or one JSON document.

    Keys come in lower case, and a bare list is taken for "messages".
    """
    with path.open("rb") as file:
        whole = read_text(file, str(path))
    lines = {n: line.strip() for n, line in enumerate(whole.split("\n"), 1) if line.strip()}
    if not lines:
        raise OvspecError(f"{path} has no prompts; put one on each line.")
    looks_like_json = "".join(whole.lstrip()[:80].split()).startswith(('{"', '[{"'))
    if not looks_like_json and path.suffix.lower() not in _JSON_SUFFIXES:
        return [Record(n, f"Line {n} of {path}", line) for n, line in lines.items()]

    unit, values = "Line", list(_json_values(whole, path))
    if len(values) == 1 and isinstance(only := values[0][1], list) and only and not _is_chat(only):
        unit, values = "Entry", list(enumerate(only, 1))
    return [_record(n, f"{unit} {n} of {path}", value) for n, value in values]


def _json_values(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """The values that follow each other in a text, each with the line on which it starts."""
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while following := _NOT_BLANK.search(text, end):
        line += text.count("\n", start, start := following.start())
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            # A value that was left open fails only where the next one starts.
            line += text[start : getattr(error, "pos", start)].rstrip().count("\n")
            raise OvspecError(f"Line {line} of {path} is not valid JSON; correct it.") from None
        yield line, value


def _is_chat(values: list[Any]) -> bool:
    keys = values[0] if values and isinstance(values[0], dict) else ()
    return any(key.strip().lower() in ("role", "from") for key in keys)


def _record(number: int, place: str, value: Any) -> Record:
    if isinstance(value, list):
        value = {"messages": value}
    if isinstance(value, dict):
        return Record(number, place, {key.strip().lower(): each for key, each in value.items()})
    if not isinstance(value, str) or not value.strip():
        raise OvspecError(f"{place} is not a JSON object; put one on each line.")
    return Record(number, place, value)


def prompt_of(record: Record) -> object:
    """The text of a record that is a single prompt, in any of the usual spellings."""
    if isinstance(record.value, str):
        return record.value
    turns = record.value.get("turns")
    first = turns[0] if isinstance(turns, list) and turns else None
    return record.value.get("prompt", record.value.get("text", first))


def images_in(record: Record, folder: Path) -> list[InputImage]:
    """The images that a record names, by data URL or by a path relative to `folder`."""
    row = record.value if isinstance(record.value, dict) else {}
    named = row.get("images") or row.get("image") or row.get("image_url") or []
    named = named.get("url") if isinstance(named, dict) else named
    names: list[Any] = named if isinstance(named, list) else [named]
    if not all(isinstance(name, str) for name in names):
        raise OvspecError(f"{record.place} has an image that is not a path; correct it.")

    def source(name: str) -> bytes | Path:
        if re.match(r"(?i)data:|\w\w+://", name):
            return from_data_url(name)
        return folder / Path(name.replace("\\", "/")).expanduser()

    try:
        return load_images([source(name.strip()) for name in names])
    except OvspecError as error:
        raise OvspecError(f"{record.place} cannot be used. {error}") from None
