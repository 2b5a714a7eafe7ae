"""A text with gaps for the target to fill, so that it writes its own questions and passages."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from ovspec import ChatHistory, Tokenizer
from ovspec_pipelines import text


@dataclass(frozen=True)
class Gap:
    """Tokens that the target chooses. It is not allowed to end its turn before `least`."""

    most: int
    least: int = 0
    until: str = ""  # After `least`, a token that ends in one of these closes the gap.
    is_answer: bool = False


Part = str | Gap


@dataclass(frozen=True)
class Turn:
    role: str
    parts: tuple[Part, ...]


# The last turn is the assistant's, and is one gap.
Script = Sequence[Turn]


def user(*parts: Part) -> Turn:
    return Turn("user", parts)


def answer(most: int) -> Turn:
    return Turn("assistant", (Gap(most, is_answer=True),))


def render(script: Script, tokenizer: Tokenizer, context: int) -> list[tuple[list[int], Gap]]:
    """Each gap, with the tokens between it and the one before."""
    mark = secrets.token_hex(8)  # No text holds it, and no template changes it.
    gaps = [part for turn in script for part in turn.parts if isinstance(part, Gap)]
    contents = ["".join(p if isinstance(p, str) else mark for p in t.parts) for t in script[:-1]]
    text.check_text("".join(contents), context)
    if tokenizer.chat_template:
        roles = [turn.role for turn in script[:-1]]
        messages = [{"role": r, "content": c} for r, c in zip(roles, contents, strict=True)]
        whole = text.render(tokenizer, ChatHistory(messages), True, context)
    else:
        whole = text.render(tokenizer, "\n\n".join(contents), False, context)
    pieces = [
        text.tokenize(tokenizer, text.Rendered(piece, whole.templated or i > 0)) if piece else []
        for i, piece in enumerate(whole.text.split(mark))
    ]
    # A template may drop or repeat a message. The answer still comes last.
    return [*zip(pieces[:-1], gaps, strict=False), (pieces[-1], gaps[-1])]
