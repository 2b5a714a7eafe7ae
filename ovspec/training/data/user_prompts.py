"""Reads the user's own prompts as templates."""

from pathlib import Path
from typing import Any

from ovspec import OvspecError
from ovspec.text_files import Record, images_in, prompt_of, read_records
from ovspec.training.data.template import Message, Template, answer, render, user
from ovspec_pipelines.inputs.processor import InputProcessor

_ANSWER_TOKENS = 256
_ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "model", "bot"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function", "observation"), "tool"),
}


def read(path: Path, *, with_images: bool = False) -> dict[str, Template]:
    """Templates by their place in the file. The target generates each last answer anew."""
    return {
        record.place: [
            *_turns(record, path.parent if with_images else None),
            answer(_ANSWER_TOKENS),
        ]
        for record in read_records(path)
    }


def check(templates: dict[str, Template], processor: InputProcessor) -> None:
    """Refuses what the target could not take, before any long work starts."""
    context = processor.context
    for place, template in templates.items():
        try:
            [(tokens, _)] = render(template, processor)
        except OvspecError as error:
            raise OvspecError(f"{place} cannot be used. {error}") from None
        if len(tokens) >= context:
            raise OvspecError(
                f"{place} has {len(tokens)} tokens and the model holds {context}; shorten it."
            )


def _turns(record: Record, folder: Path | None) -> list[Message]:
    """A record's messages. Image paths are relative to `folder`; if it is None, images are
    dropped."""
    row = record.value if isinstance(record.value, dict) else {}
    messages = row.get("messages") or row.get("conversations")
    messages = messages or [{"role": "user", "content": prompt_of(record)}]
    if not isinstance(messages, list) or not all(isinstance(m, dict) for m in messages):
        raise OvspecError(
            f"{record.place} has messages that are not a list of objects; correct it."
        )
    turns = [
        _turn({k.strip().lower(): v for k, v in m.items()}, record.place, folder) for m in messages
    ]
    while turns and turns[-1].role == "assistant":
        turns.pop()
    if not any(turn.role == "user" and str(turn.parts[-1]).strip() for turn in turns):
        raise OvspecError(f'{record.place} has no text of a user; give it "prompt" or "messages".')
    if folder:
        first = next(i for i, turn in enumerate(turns) if turn.role == "user")
        turns[first] = user(*images_in(record, folder), *turns[first].parts)
    return turns


def _turn(message: dict[str, Any], place: str, folder: Path | None) -> Message:
    given = str(message.get("role", message.get("from")))
    role = _ROLES.get(given.strip().lower())
    if role is None:
        raise OvspecError(
            f"{place} has the role {given[:40]!r}; use system, user, assistant or tool."
        )
    content = message.get("content", message.get("value")) or ""
    images = []
    if isinstance(content, list):  # OpenAI's parts
        parts = [part for part in content if isinstance(part, dict)]
        if folder:
            images = [p for part in parts for p in images_in(Record(0, place, part), folder)]
        texts = [part.get("text") for part in parts]
        content = "\n".join(text for text in texts if isinstance(text, str))
    if not isinstance(content, str):
        raise OvspecError(f"{place} has a message that is not text; correct it.")
    return Message(role, (*images, content))
