"""Which picture belongs where in a chat, by GenAI's rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.inputs.input_image import InputImage
from ovspec_pipelines.inputs.vision.processor import Message

_NUMBERED = re.compile(r"<ov_genai_image_(\d{1,9})>")


@dataclass
class ChatImages:
    """A call gives only the newest message's pictures. The earlier ones' are remembered here."""

    # Each message as it was given, and the pictures that came with it.
    _pages: list[tuple[Message, list[InputImage]]] = field(default_factory=list)

    def attach(self, messages: Sequence[Message], new: list[InputImage], tag: str) -> list[Message]:
        """The messages with their pictures in them. `tag` is the model's own for one."""
        same = 0
        while (
            same < min(len(messages), len(self._pages)) and self._pages[same][0] == messages[same]
        ):
            same += 1
        pages = [*self._pages[:same], *((message, []) for message in messages[same:])]
        if new:
            users = [i for i, message in enumerate(messages) if message.get("role") == "user"]
            if not users:
                raise OvspecError("The chat has images and no message of a user; append one.")
            # A history that is given whole may say in each message which images are its own.
            first = next((i for i in users if i >= same and _slots(messages[i])), users[-1])
            for index in (i for i in users if i >= first):
                count = len(new) if index == users[-1] else _slots(messages[index])
                pages[index], new = (messages[index], new[:count]), new[count:]

        attached, everything = [], [image for _, given in pages for image in given]
        for message, given in pages:
            parts = list(_parts(message, given, everything, tag))
            attached.append(message | {"content": parts})
        self._pages = pages
        return attached


def _slots(message: Message) -> int:
    content = message.get("content")
    return sum(map(_is_slot, content)) if isinstance(content, list) else 0


def _is_slot(part: object) -> bool:
    return isinstance(part, dict) and part.get("type") == "image"


def _parts(
    message: Message, given: list[InputImage], everything: list[InputImage], tag: str
) -> Iterator[str | InputImage]:
    content = message.get("content") or ""
    if isinstance(content, list):  # as transformers has them
        texts = [None if _is_slot(part) else _text(part) for part in content]
    elif given and not _NUMBERED.search(content := str(content)):
        texts = [each for piece in content.split(tag) for each in (None, piece)][1:]
    else:
        texts = [str(content)]

    numbered = everything and message.get("role") == "user"
    if not (None in texts or any(_NUMBERED.search(each or "") for each in texts)):
        yield from given
    elif texts.count(None) not in ((0, len(given)) if given else (0,)):
        raise OvspecError(
            f"A message has places for {texts.count(None)} images and {len(given)} were given; "
            "match them."
        )
    waiting = iter(given)
    for each in texts:
        if each is None:
            yield next(waiting)
            continue
        for number, piece in enumerate(_NUMBERED.split(each) if numbered else [each]):
            if number % 2 and int(piece) >= len(everything):
                raise OvspecError(
                    f"The prompt names image {piece}, and there are {len(everything)}, counted "
                    "from 0; give it, or correct the tag."
                )
            if piece:
                yield everything[int(piece)] if number % 2 else piece


def _text(part: object) -> str:
    text = part.get("text") if isinstance(part, dict) else part
    if not isinstance(text, str):
        raise OvspecError(
            f"A message has the part {part!r:.40}; give text, or {{'type': 'image'}} with the "
            "image in `images`."
        )
    return text
