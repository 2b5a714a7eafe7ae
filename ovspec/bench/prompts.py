"""The prompts of a benchmark, by task."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from ovspec import OvspecError
from ovspec.text_files import Record, images_in, prompt_of, read_records
from ovspec_pipelines.inputs.input_image import InputImage

_BUILT_IN = Path(__file__).with_name("prompts.jsonl")  # model-written
AGENT = Path(__file__).with_name("agent_prompts.jsonl")  # model-written
_ABOUT_AN_IMAGE = (
    "Please go over everything that this picture contains.",
    "Write alt text for this, as fully as you can.",
    "I can't open this file. Could you tell me, at length, what it looks like?",
)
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
    images: tuple[InputImage, ...] = ()


def read(path: Path | None) -> list[Prompt]:
    """A line is a prompt, or an object with `prompt` (or `turns`) and perhaps `category` and
    `images`."""
    path = path or _BUILT_IN
    return [_prompt(record, path.parent) for record in read_records(path)]


def about(images: list[InputImage]) -> list[Prompt]:
    """The built-in questions in turn, one for each image."""
    pairs = zip(images, cycle(_ABOUT_AN_IMAGE), strict=False)
    return [Prompt("images", text, n, (image,)) for n, (image, text) in enumerate(pairs, 1)]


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


def _prompt(record: Record, folder: Path) -> Prompt:
    text, row = prompt_of(record), record.value if isinstance(record.value, dict) else {}
    if not isinstance(text, str) or not text.strip():
        raise OvspecError(f'{record.place} has no text; give it "prompt" or "turns".')
    task = " ".join(str(row.get("category") or "prompts").lower().split())
    if not task.isprintable():  # It becomes a heading in the terminal.
        raise OvspecError(f"{record.place} has an unprintable category; change it.")
    if "question_id" in row and task in _CONVERSATION:
        task = "conversation"
    return Prompt(task, text, record.number, tuple(images_in(record, folder)))
