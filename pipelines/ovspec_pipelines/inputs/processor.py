"""Prompts to tokens, for a model that sees and for one that does not."""

from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import openvino as ov
from openvino_genai import ChatHistory, Tokenizer

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import is_vlm
from ovspec_pipelines.core.image_spans import ImageSpans
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.input_image import InputImage
from ovspec_pipelines.inputs.vision.chat_images import ChatImages
from ovspec_pipelines.inputs.vision.encoder import Encoder
from ovspec_pipelines.inputs.vision.processor import Message, MultimodalPrompt, VisionProcessor
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.placement import Placement

Tokens = list[int] | MultimodalPrompt
TEXT_ONLY = "This model takes only text; leave the images out, or use a vision model."


class InputProcessor:
    def __init__(
        self,
        folder: Path,
        tokenizer: Tokenizer,
        context: int,
        placement: Placement | None = None,
        max_image_tokens: int | None = None,
        remember: bool = True,
        max_prompt: int = 0,
    ) -> None:
        """`remember` caches encoded images. `max_prompt` is a static device's limit, if any."""
        self.max_prompt = max_prompt or context
        self.tokenizer, self.context, self.vision = tokenizer, context, None
        if is_vlm(folder):
            encoder = Encoder(folder, placement or place(), max_image_tokens, remember)
            self.vision = VisionProcessor(encoder, tokenizer)
        self._chat_images: WeakKeyDictionary[ChatHistory, ChatImages] = WeakKeyDictionary()

    def render(
        self,
        prompt: str | ChatHistory,
        images: list[InputImage],
        as_message: bool = True,
        chat_images: ChatImages | None = None,
    ) -> text.Rendered:
        """A history remembers the pictures, unless `chat_images` does so for it."""
        if not self.vision:
            if images:
                raise OvspecError(TEXT_ONLY)
            return text.render(self.tokenizer, prompt, as_message, self.context)
        tag = self.vision.family.tag
        if not isinstance(prompt, str):
            chat_images = chat_images or self._chat_images.setdefault(prompt, ChatImages())
            return self.render_chat(chat_images.attach(prompt.get_messages(), images, tag), prompt)
        if prompt or not images:
            text.check_text(prompt, self.context)
        messages = ChatImages().attach([{"role": "user", "content": prompt}], images, tag)
        if as_message and self.tokenizer.chat_template:
            return self.render_chat(messages)
        return self.vision.render_bare(messages[0], self.context)

    def render_chat(
        self, messages: list[Message], like: ChatHistory | None = None
    ) -> text.Rendered:
        """The pictures are in the messages. The tools and the extra context are those of `like`."""
        if self.vision:
            return self.vision.render(messages, like, self.context)
        history = ChatHistory([_as_text(message) for message in messages])
        if like is not None:
            history.set_tools(like.get_tools())
            history.set_extra_context(like.get_extra_context())
        return text.render(self.tokenizer, history, True, self.context)

    def tokenize(self, rendered: text.Rendered) -> Tokens:
        if self.vision and rendered.images:
            return self.vision.tokenize(rendered)
        return text.tokenize(self.tokenizer, rendered)

    def encode(self, prompt: str) -> list[int]:
        """A user's message with no pictures."""
        return text.tokenize(self.tokenizer, self.render(prompt, []))

    def encode_images(self, tokens: Tokens) -> ImageSpans | None:
        """The slow part."""
        return (
            self.vision.encode_images(tokens)
            if self.vision and isinstance(tokens, MultimodalPrompt)
            else None
        )


def ids_of(tokens: Tokens) -> list[int]:
    return tokens.tokens if isinstance(tokens, MultimodalPrompt) else tokens


def as_input(tokens: Tokens) -> ov.Tensor | MultimodalPrompt:
    """For `add_request`."""
    return (
        tokens if isinstance(tokens, MultimodalPrompt) else ov.Tensor(np.array([tokens], np.int64))
    )


def _as_text(message: Message) -> dict[str, Any]:
    if not isinstance(parts := message.get("content"), list):
        return message
    if not all(isinstance(part, str) for part in parts):
        raise OvspecError(TEXT_ONLY)
    return message | {"content": "".join(parts)}
