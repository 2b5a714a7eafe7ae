"""A text with gaps for the target to fill, so that it writes its own questions and passages."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.input_image import Picture
from ovspec_pipelines.inputs.processor import Prompter, Tokens


@dataclass(frozen=True)
class Gap:
    """Tokens that the target chooses. It is not allowed to end its turn before `least`."""

    most: int
    least: int = 0
    until: str = ""  # After `least`, a token that ends in one of these closes the gap.
    is_answer: bool = False


Part = str | Gap | Picture  # Pictures come before the first gap.
Step = tuple[Tokens, Gap]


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


def render(script: Script, prompter: Prompter) -> list[Step]:
    """Each gap, with the tokens between it and the one before."""
    mark = secrets.token_hex(8)  # No text holds it, and no template changes it.
    gaps = [part for turn in script for part in turn.parts if isinstance(part, Gap)]
    contents = [[mark if isinstance(p, Gap) else p for p in turn.parts] for turn in script[:-1]]
    texts = ["".join(part for part in parts if isinstance(part, str)) for parts in contents]
    text.check_text("".join(texts), prompter.context)
    if prompter.tokenizer.chat_template:
        turns = zip(script[:-1], contents, strict=True)
        whole = prompter.render_chat([{"role": t.role, "content": parts} for t, parts in turns])
    else:
        pictures = [part for parts in contents for part in parts if isinstance(part, Picture)]
        whole = prompter.render("\n\n".join(texts), pictures, as_message=False)
    pieces = [
        prompter.tokenize(text.Rendered(piece, True) if i else whole._replace(text=piece))
        if piece
        else []
        for i, piece in enumerate(whole.text.split(mark))
    ]
    # A template may drop or repeat a message. The answer still comes last.
    return [*zip(pieces[:-1], gaps, strict=False), (pieces[-1], gaps[-1])]
