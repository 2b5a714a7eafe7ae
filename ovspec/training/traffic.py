"""The user's own prompts, as scripts."""

from pathlib import Path
from typing import Any

from ovspec import OvspecError, Tokenizer
from ovspec.text_files import Record, prompt_of, read_records
from ovspec.training import script
from ovspec.training.script import Script, Turn

_ANSWER_TOKENS = 256
_ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "model", "bot"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function", "observation"), "tool"),
}


def read(path: Path) -> dict[str, Script]:
    """By where each is in the file. The target writes each last answer again, in its own words."""
    return {
        record.place: [*_turns(record), script.answer(_ANSWER_TOKENS)]
        for record in read_records(path)
    }


def check(scripts: dict[str, Script], tokenizer: Tokenizer, context: int) -> None:
    """Refuses what the target could not take, before any long work starts."""
    for place, each in scripts.items():
        try:
            [(tokens, _)] = script.render(each, tokenizer, context)
        except OvspecError as error:
            raise OvspecError(f"{place} cannot be used. {error}") from None
        if len(tokens) >= context:
            raise OvspecError(
                f"{place} has {len(tokens)} tokens and the model holds {context}; shorten it."
            )


def _turns(record: Record) -> list[Turn]:
    row = record.value if isinstance(record.value, dict) else {}
    messages = row.get("messages") or row.get("conversations")
    messages = messages or [{"role": "user", "content": prompt_of(record)}]
    if not isinstance(messages, list) or not all(isinstance(m, dict) for m in messages):
        raise OvspecError(
            f"{record.place} has messages that are not a list of objects; correct it."
        )
    turns = [_turn({k.strip().lower(): v for k, v in m.items()}, record.place) for m in messages]
    while turns and turns[-1].role == "assistant":
        turns.pop()
    if not any(turn.role == "user" and str(turn.parts[0]).strip() for turn in turns):
        raise OvspecError(f'{record.place} has no text of a user; give it "prompt" or "messages".')
    return turns


def _turn(message: dict[str, Any], place: str) -> Turn:
    given = str(message.get("role", message.get("from")))
    role = _ROLES.get(given.strip().lower())
    if role is None:
        raise OvspecError(
            f"{place} has the role {given[:40]!r}; use system, user, assistant or tool."
        )
    content = message.get("content", message.get("value")) or ""
    if isinstance(content, list):  # OpenAI's parts, of which only text can be trained on
        texts = [part.get("text") for part in content if isinstance(part, dict)]
        content = "\n".join(text for text in texts if isinstance(text, str))
    if not isinstance(content, str):
        raise OvspecError(f"{place} has a message that is not text; correct it.")
    return Turn(role, (content,))
