"""Renders and tokenises chats that hold images."""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core.image_spans import ImageSpan, ImageSpans
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.input_image import InputImage
from ovspec_pipelines.inputs.tokenizer import TextTokenizer
from ovspec_pipelines.inputs.vision.encoder import Encoder

Message = dict[str, Any]  # Its content is a string, or a list of strings and InputImages.
# Stands for an image in rendered text. No user's text holds it, and no template changes it.
MARK = secrets.token_hex(12)


@dataclass(frozen=True)
class MultimodalPrompt:
    """A prompt with images, which are encoded only once the prompt is known to fit."""

    tokens: list[int]
    images: list[InputImage]
    starts: list[int]  # of each image's spans, in order

    def __len__(self) -> int:
        return len(self.tokens)


class VisionProcessor:
    def __init__(self, encoder: Encoder, tokenizer: TextTokenizer) -> None:
        self._encoder, self._tokenizer = encoder, tokenizer
        self.family = family = encoder.family
        ids = tokenizer.encode(family.token, add_special_tokens=False)
        if len(ids) != 1:
            raise OvspecError(
                f"The tokenizer has no token {family.token}; convert the model again with its own."
            )
        self._id = ids[0]

    def render(
        self, messages: Sequence[Message], apply_template: Callable[[list[Message]], str]
    ) -> text.Rendered:
        """The text has MARK in the place of each image."""
        token, literal = self.family.token, secrets.token_hex(12)

        def typed(part: str | InputImage) -> dict[str, str]:
            if isinstance(part, InputImage):
                return {"type": "image"}
            return {"type": "text", "text": part.replace(token, literal)}

        # Always as parts: some vision models' templates drop a content that is a string.
        turns = [m | {"content": list(map(typed, parts_of(m)))} for m in messages]
        rendered = apply_template(turns)
        images = [p for message in messages for p in parts_of(message) if isinstance(p, InputImage)]
        if images and (count := rendered.count(token)) != len(images):
            raise OvspecError(
                f"The chat template wrote {token} {count} times for {len(images)} images; "
                "put images only in a user's messages, and use the model's own template."
            )
        marked = rendered.replace(token, MARK) if images else rendered
        return text.Rendered(marked.replace(literal, token), True, images)

    def render_bare(self, message: Message) -> text.Rendered:
        """Renders one message with no template, and with MARK for each image."""
        parts, tag = parts_of(message), self.family.tag.replace(self.family.token, MARK)
        whole = "".join(part if isinstance(part, str) else tag for part in parts)
        images = [part for part in parts if isinstance(part, InputImage)]
        return text.Rendered(whole, False, images)

    def tokenize(self, rendered: text.Rendered) -> MultimodalPrompt:
        images = list(rendered.images)
        token, layouts = self.family.token, (self.family.layout(p.size) for p in images)
        lengths: list[int] = []  # for each of the family's tokens in the text; 0 if it is only text

        def spelt(match: re.Match[str]) -> str:
            if match[0] == token:
                lengths.append(0)
                return token
            layout = next(layouts)
            lengths.extend([layout.rows] * layout.spans)
            return layout.text

        whole = re.sub(f"{MARK}|{re.escape(token)}", spelt, rendered.text)
        tokens, starts, spans = list[int](), [], iter(lengths)
        for each in self._tokenizer.encode(whole, add_special_tokens=not rendered.templated):
            if rows := each == self._id and next(spans):
                starts.append(len(tokens))
            tokens += [each] * (rows or 1)
        return MultimodalPrompt(tokens, images, starts)

    def encode_images(self, prompt: MultimodalPrompt, salt: str) -> ImageSpans | None:
        """Runs the vision encoder."""

        def spans(starts: Iterator[int]) -> Iterator[ImageSpan]:
            encoded = self._encoder.encode(prompt.images, salt)
            for image, features in zip(prompt.images, encoded, strict=True):
                layout = self.family.layout(image.size)
                for number, rows in enumerate(features.reshape(layout.spans, layout.rows, -1)):
                    yield ImageSpan(next(starts), rows, image.digest + b"%d" % number, layout.line)

        return (
            ImageSpans(prompt.tokens, list(spans(iter(prompt.starts)))) if prompt.starts else None
        )


def parts_of(message: Message) -> list[str | InputImage]:
    content = message.get("content") or ""
    return content if isinstance(content, list) else [str(content)]
