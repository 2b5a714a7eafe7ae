"""The prompts of a benchmark, by task."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ovspec import OvspecError
from ovspec.text_files import read_text

_BUILT_IN = Path(__file__).with_name("prompts.jsonl")  # model-written
# Spec-Bench counts these categories, which it has from MT-Bench, as one task.
_CONVERSATION = {
    "writing",
    "roleplay",
    "reasoning",
    "math",
    "coding",
    "extraction",
    "stem",
    "humanities",
}


@dataclass(frozen=True)
class Prompt:
    task: str
    text: str
    line: int


def read(path: Path | None) -> list[Prompt]:
    """A line is a prompt, or an object with `prompt` (or `turns`) and optionally `category`."""
    path = path or _BUILT_IN
    with path.open("rb") as file:
        lines = [line.strip() for line in read_text(file, str(path)).split("\n")]
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line]
    if not numbered:
        raise OvspecError(f"{path} has no prompts; put one on each line.")
    if path.suffix.lower() in (".jsonl", ".json", ".ndjson") or numbered[0][1].startswith('{"'):
        return [_parse(line, number, path) for number, line in numbered]
    return [Prompt("prompts", line, number) for number, line in numbered]


def sample(prompts: list[Prompt], per_task: int) -> list[Prompt]:
    """Evenly spaced within each task, so the choice is the same in every run."""
    tasks = defaultdict(list)
    for prompt in prompts:
        tasks[prompt.task].append(prompt)
    chosen = []
    for members in tasks.values():
        count = min(per_task, len(members))
        chosen += [members[i * len(members) // count] for i in range(count)]
    return chosen


def _parse(line: str, number: int, path: Path) -> Prompt:
    try:
        row: Any = json.loads(line)
    except (ValueError, RecursionError):
        row = None
    if not isinstance(row, dict):
        raise OvspecError(f"Line {number} of {path} is not a JSON object; put one on each line.")
    row = {key.strip().lower(): value for key, value in row.items()}
    turns = row.get("turns")
    text = row.get("prompt", turns[0] if isinstance(turns, list) and turns else None)
    if not isinstance(text, str) or not text.strip():
        raise OvspecError(f'Line {number} of {path} has no text; give it "prompt" or "turns".')
    task = " ".join(str(row.get("category") or "prompts").lower().split())
    if not task.isprintable():  # It becomes a heading in the terminal.
        raise OvspecError(f"Line {number} of {path} has an unprintable category; change it.")
    if "question_id" in row and task in _CONVERSATION:
        task = "conversation"
    return Prompt(task, text, number)
