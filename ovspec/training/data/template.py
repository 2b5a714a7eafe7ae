"""Templates: chats with slots that the target fills, so that it writes its own prompts too."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.input_image import InputImage
from ovspec_pipelines.inputs.processor import InputProcessor, Tokens

MIN_P = 0.02  # for sampling in every slot


@dataclass(frozen=True)
class Slot:
    """Tokens that the target chooses. It is not allowed to end its message before `least`."""

    most: int
    least: int = 0
    until: str = ""  # After `least`, a token that ends in one of these closes the slot.
    is_answer: bool = False

    @property
    def temperature(self) -> float:
        """High so that prompts vary, and low so that answers are like those that get drafted."""
        return 0.5 if self.is_answer else 0.9

    @property
    def repetition_penalty(self) -> float:
        """People repeat themselves less than small models do."""
        return 1.0 if self.is_answer else 1.1

    def __repr__(self) -> str:
        """Frozen: an unfinished run is found again by a hash of this text."""
        return (
            f"Gap(most={self.most}, least={self.least}, until={self.until!r}, "
            f"is_answer={self.is_answer})"
        )


Content = str | Slot | InputImage  # Images come before the first slot.
Step = tuple[Tokens, Slot]


@dataclass(frozen=True)
class Message:
    role: str
    parts: tuple[Content, ...]

    def __repr__(self) -> str:
        """Frozen: an unfinished run is found again by a hash of this text."""
        return f"Turn(role={self.role!r}, parts={self.parts!r})"


# The last message is the assistant's, and is a single slot.
Template = Sequence[Message]


def user(*parts: Content) -> Message:
    return Message("user", parts)


def answer(most: int) -> Message:
    return Message("assistant", (Slot(most, is_answer=True),))


def first_exchange(template: Template, room: int) -> Template:
    """The template up to its first answer, which may be `room` tokens longer."""
    end = [message.role for message in template].index("assistant")
    [slot] = template[end].parts
    assert isinstance(slot, Slot)
    return [*template[:end], answer(slot.most + room)]


def render(
    template: Template, processor: InputProcessor, variables: Mapping[str, Any] | None = None
) -> list[Step]:
    """Each slot, with the given tokens between it and the slot before. `variables` are the chat
    template's."""
    mark = secrets.token_hex(8)  # A random mark occurs in no text, and no chat template alters it.
    slots = [part for message in template for part in message.parts if isinstance(part, Slot)]
    contents = [
        [mark if isinstance(p, Slot) else p for p in message.parts] for message in template[:-1]
    ]
    texts = ["".join(part for part in parts if isinstance(part, str)) for parts in contents]
    text.check_text("".join(texts), processor.context)
    if processor.tokenizer.chat_template:
        turns = zip(template[:-1], contents, strict=True)
        messages = [{"role": turn.role, "content": parts} for turn, parts in turns]
        whole = processor.render_chat(messages, variables)
    else:
        images = [part for parts in contents for part in parts if isinstance(part, InputImage)]
        whole = processor.render("\n\n".join(texts), images, as_message=False)
    pieces = [
        processor.tokenize(text.Rendered(piece, True) if i else whole._replace(text=piece))
        if piece
        else []
        for i, piece in enumerate(whole.text.split(mark))
    ]
    # A chat template may drop or repeat a message. The answer still comes last.
    return [*zip(pieces[:-1], slots, strict=False), (pieces[-1], slots[-1])]
