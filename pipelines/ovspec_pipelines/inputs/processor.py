"""Renders and tokenises prompts, with or without images."""

import logging
from collections.abc import Mapping
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import openvino as ov
from openvino_genai import ChatHistory, Tokenizer

from ovspec_conversion.export.tokenizer import TOKENIZER, chat_templates
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import is_vlm
from ovspec_pipelines.chat.probe import Choice, TemplateProbe
from ovspec_pipelines.core.image_spans import ImageSpans
from ovspec_pipelines.inputs import chat_template, text
from ovspec_pipelines.inputs.chat_style import ChatStyle
from ovspec_pipelines.inputs.genai_tokenizer import GenAITokenizer
from ovspec_pipelines.inputs.input_image import InputImage
from ovspec_pipelines.inputs.tokenizer import JsonTokenizer, TextTokenizer
from ovspec_pipelines.inputs.vision.chat_images import ChatImages
from ovspec_pipelines.inputs.vision.encoder import Encoder
from ovspec_pipelines.inputs.vision.processor import Message, MultimodalPrompt, VisionProcessor
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.placement import Placement

Tokens = list[int] | MultimodalPrompt
TEXT_ONLY = "This model takes only text; leave the images out, or use a vision model."
log = logging.getLogger("ovspec")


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
        *,
        callers_tokenizer: bool = False,
        parse_special_tokens: bool = False,
    ) -> None:
        """`remember` caches encoded images. `max_prompt` is a static device's limit, if any.

        `tokenizer` holds the chat template. It also tokenises if it is the caller's own, or if the
        folder has no tokenizer.json.
        """
        self.max_prompt = max_prompt or context
        self.tokenizer, self.context, self.vision = tokenizer, context, None
        self.text_tokenizer: TextTokenizer
        if not callers_tokenizer and (folder / TOKENIZER).exists():
            self.text_tokenizer = JsonTokenizer(folder)
        else:
            if not callers_tokenizer:
                log.warning("%s has no %s, so OpenVINO's tokenizer is used.", folder, TOKENIZER)
            self.text_tokenizer = GenAITokenizer(tokenizer)
        self.vocabulary = self.text_tokenizer.vocabulary
        if is_vlm(folder):
            encoder = Encoder(folder, placement or place(), max_image_tokens, remember)
            self.vision = VisionProcessor(encoder, self.text_tokenizer)
        self._parse_special_tokens = parse_special_tokens
        self._family = read_target(folder).family
        self.tool_format: str | None = None  # a name in FORMATS, to overrule the template's
        templates = chat_templates(folder)
        # A template that the caller sets takes the place of the model's named ones too.
        self._own_template = templates.get("default") if callers_tokenizer else self.template
        self._tool_template = templates.get("tool_use")
        self._styles: dict[tuple[str, Choice | None], ChatStyle] = {}  # the latest two
        self._chat_images: WeakKeyDictionary[ChatHistory, ChatImages] = WeakKeyDictionary()

    @property
    def template(self) -> str:
        return self.tokenizer.get_original_chat_template() or ""

    @property
    def chat(self) -> ChatStyle:
        """For a conversation with tools. It follows the template, which a caller can set on the
        tokenizer at any time."""
        source = self.template
        if self._tool_template and source == self._own_template:
            source = self._tool_template
        return self._style(source, Choice(self.tool_format, False) if self.tool_format else None)

    def render(
        self,
        prompt: str | ChatHistory,
        images: list[InputImage],
        as_message: bool = True,
        chat_images: ChatImages | None = None,
        effort: str | None = None,
    ) -> text.Rendered:
        """A string is a user's message if `as_message` is set and the model has a template.

        The images of a history's earlier calls are remembered, in `chat_images` if it is given.
        """
        if images and not self.vision:
            raise OvspecError(TEXT_ONLY)
        if isinstance(prompt, str):
            if prompt or not images:
                text.check_text(prompt, self.context)
            messages, history = [{"role": "user", "content": prompt}], None
            chat_images = ChatImages()
        else:
            messages, history = prompt.get_messages(), prompt
            chat_images = chat_images or self._chat_images.setdefault(prompt, ChatImages())
        if self.vision:
            messages = chat_images.attach(messages, images, self.vision.family.tag)
        if history is not None:
            variables = {"tools": history.get_tools() or None, **history.get_extra_context()}
            return self.render_chat(messages, variables, effort=effort)
        if as_message and self.template:
            return self.render_chat(messages, effort=effort)
        bare = self.vision.render_bare(messages[0]) if self.vision else text.Rendered(prompt, False)
        text.check_text(bare.text, self.context)
        return bare

    def render_chat(
        self,
        messages: list[Message],
        variables: Mapping[str, Any] | None = None,
        *,
        effort: str | None = None,
        begun: str | None = None,
    ) -> text.Rendered:
        """The prompt of every conversation, from Python, the command line or the server.

        The messages hold their images. `variables` are the template's, `tools` among them. `effort`
        is the reasoning effort, if the template is not to choose. With `begun`, even if it is
        empty, the answer goes on from that text and has no reasoning.
        """
        variables, style = variables or {}, self.chat
        if not variables.get("tools") and style.template != self.template:
            style = self._style(self.template, style.choice)
        prepared = style.prepare([self._joined(each) for each in messages], variables, effort)
        rendered = style.open_answer(self._apply_template(style.template, *prepared), effort, begun)
        text.check_text(rendered.text, self.context)
        return rendered

    def _style(self, source: str, choice: Choice | None) -> ChatStyle:
        if not (style := self._styles.get((source, choice))):
            probe = TemplateProbe(source, lambda *chat: self._apply_template(source, *chat).text)
            added, tag = self.text_tokenizer.added, self.vision.family.tag if self.vision else ""
            unescaped = {token for token in added if self._parse_special_tokens or token in tag}
            style = ChatStyle(probe, self.text_tokenizer, self._family, choice, unescaped)
            self._styles = dict([*self._styles.items()][-1:]) | {(source, choice): style}
        return style

    def _apply_template(
        self, source: str, messages: list[Message], variables: Mapping[str, Any]
    ) -> text.Rendered:
        variables = {**self.text_tokenizer.names, **variables}
        render = partial(chat_template.render, source, variables=variables)
        if self.vision:
            return self.vision.render(messages, render)
        return text.Rendered(render(messages), templated=True)

    def tokenize(self, rendered: text.Rendered) -> Tokens:
        if len(rendered.text) > text.LONG_TEXT:
            self._refuse_if_far_too_long(rendered.text)
        if self.vision and rendered.images:
            return self.vision.tokenize(rendered)
        return self.text_tokenizer.encode(rendered.text, add_special_tokens=not rendered.templated)

    def encode(self, prompt: str) -> list[int]:
        """Tokenises a user's message that has no images."""
        return ids_of(self.tokenize(self.render(prompt, [])))

    def encode_images(self, tokens: Tokens, salt: str = "") -> ImageSpans | None:
        """Runs the vision encoder, which takes far longer than tokenising."""
        return (
            self.vision.encode_images(tokens, salt)
            if self.vision and isinstance(tokens, MultimodalPrompt)
            else None
        )

    def _refuse_if_far_too_long(self, whole: str) -> None:
        """Counts in slices, whose cuts can add tokens, so only half of the count is trusted."""
        count, step = 0, text.LONG_TEXT // 8
        for start in range(0, len(whole), step):
            piece = whole[start : start + step]
            count += len(self.text_tokenizer.encode(piece, add_special_tokens=False))
            text.check_length(count // 2, self.context)

    def _joined(self, message: Message) -> Message:
        """Joins neighbouring texts, so that no control token is spelt across two of them."""
        if not isinstance(parts := message.get("content"), list):
            return message
        joined: list[Any] = []
        for is_text, group in groupby(map(_plain, parts), key=lambda part: isinstance(part, str)):
            alike = list(group)
            joined += ["".join(alike)] if is_text else alike
        if not self.vision:
            if any(map(_is_image, joined)):
                raise OvspecError(TEXT_ONLY)
            if all(isinstance(part, str) for part in joined):
                return message | {"content": "".join(joined)}
            joined = [{"type": "text", "text": p} if isinstance(p, str) else p for p in joined]
        return message | {"content": joined}


def ids_of(tokens: Tokens) -> list[int]:
    return tokens.tokens if isinstance(tokens, MultimodalPrompt) else tokens


def as_input(tokens: Tokens) -> ov.Tensor | MultimodalPrompt:
    """The prompt in the form that `add_request` takes."""
    return (
        tokens if isinstance(tokens, MultimodalPrompt) else ov.Tensor(np.array([tokens], np.int64))
    )


def _plain(part: Any) -> Any:
    return part.get("text") if isinstance(part, dict) and part.get("type") == "text" else part


def _is_image(part: object) -> bool:
    return isinstance(part, InputImage) or (isinstance(part, dict) and part.get("type") == "image")
