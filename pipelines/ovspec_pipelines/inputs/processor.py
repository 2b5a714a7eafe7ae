"""Prompts to tokens, for a model that sees and for one that does not."""

from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import openvino as ov
from openvino_genai import ChatHistory, Tokenizer

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import sees
from ovspec_pipelines.core.image_spans import Images
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.input_image import Picture
from ovspec_pipelines.inputs.vision.chat_images import Album
from ovspec_pipelines.inputs.vision.encoder import Encoder
from ovspec_pipelines.inputs.vision.processor import Illustrated, Message, Reader
from ovspec_pipelines.runners.placement import Placement

Tokens = list[int] | Illustrated
TEXT_ONLY = "This model takes only text; leave the images out, or use a vision model."


class Prompter:
    def __init__(
        self,
        folder: Path,
        tokenizer: Tokenizer,
        context: int,
        placement: Placement | None = None,
        max_image_tokens: int | None = None,
        remember: bool = True,
    ) -> None:
        """It can `remember` the pictures that it has encoded."""
        self.tokenizer, self.context, self.reader = tokenizer, context, None
        if sees(folder):
            encoder = Encoder(folder, placement or Placement(), max_image_tokens, remember)
            self.reader = Reader(encoder, tokenizer)
        self._albums: WeakKeyDictionary[ChatHistory, Album] = WeakKeyDictionary()

    def render(
        self,
        prompt: str | ChatHistory,
        pictures: list[Picture],
        as_message: bool = True,
        album: Album | None = None,
    ) -> text.Rendered:
        """A history remembers the pictures of earlier calls, unless `album` does so for it."""
        if not self.reader:
            if pictures:
                raise OvspecError(TEXT_ONLY)
            return text.render(self.tokenizer, prompt, as_message, self.context)
        tag = self.reader.family.tag
        if not isinstance(prompt, str):
            album = album or self._albums.setdefault(prompt, Album())
            return self.render_chat(album.illustrate(prompt.get_messages(), pictures, tag), prompt)
        if prompt or not pictures:
            text.check_text(prompt, self.context)
        messages = Album().illustrate([{"role": "user", "content": prompt}], pictures, tag)
        if as_message and self.tokenizer.chat_template:
            return self.render_chat(messages)
        return self.reader.render_bare(messages[0], self.context)

    def render_chat(
        self, messages: list[Message], like: ChatHistory | None = None
    ) -> text.Rendered:
        """The pictures are in the messages. The tools and the extra context are those of `like`."""
        if self.reader:
            return self.reader.render(messages, like, self.context)
        history = ChatHistory([_as_text(message) for message in messages])
        if like is not None:
            history.set_tools(like.get_tools())
            history.set_extra_context(like.get_extra_context())
        return text.render(self.tokenizer, history, True, self.context)

    def tokenize(self, rendered: text.Rendered) -> Tokens:
        if self.reader and rendered.pictures:
            return self.reader.tokenize(rendered)
        return text.tokenize(self.tokenizer, rendered)

    def encode(self, prompt: str) -> list[int]:
        """A user's message with no pictures."""
        return text.tokenize(self.tokenizer, self.render(prompt, []))

    def images(self, tokens: Tokens) -> Images | None:
        """The slow part."""
        return (
            self.reader.images(tokens) if self.reader and isinstance(tokens, Illustrated) else None
        )


def ids_of(tokens: Tokens) -> list[int]:
    return tokens.tokens if isinstance(tokens, Illustrated) else tokens


def as_input(tokens: Tokens) -> ov.Tensor | Illustrated:
    """For `add_request`."""
    return tokens if isinstance(tokens, Illustrated) else ov.Tensor(np.array([tokens], np.int64))


def _as_text(message: Message) -> dict[str, Any]:
    if not isinstance(parts := message.get("content"), list):
        return message
    if not all(isinstance(part, str) for part in parts):
        raise OvspecError(TEXT_ONLY)
    return message | {"content": "".join(parts)}
