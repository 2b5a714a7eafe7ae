"""The turns of a chat, kept within the model's context."""

from ovspec import OvspecError
from ovspec.cli import terminal
from ovspec.cli.dialogue.assistant import Assistant
from ovspec_pipelines.inputs.input_image import InputImage
from ovspec_pipelines.inputs.processor import TEXT_ONLY
from ovspec_pipelines.inputs.text import Rendered
from ovspec_pipelines.inputs.vision.processor import Message


class Conversation:
    def __init__(self, assistant: Assistant, system: str) -> None:
        self._assistant, self._processor, self.system = assistant, assistant.processor, system
        self._turns: list[Message] = []
        self._images: list[InputImage] = []  # for the next message
        self._files = ""  # their text, with which the next message starts
        self._first_files = ""  # the same, of the first message

    def clear(self) -> None:
        self._turns, self._images, self._files = [], [], ""

    def attach_text(self, text: str) -> None:
        self._files += f"{text}\n\n"

    def attach(self, images: list[InputImage]) -> None:
        if images and not self._processor.vision:
            raise OvspecError(TEXT_ONLY)
        self._images += images

    def ask(self, question: str) -> None:
        """What was shown of an interrupted answer stays in the chat."""
        asked = {"role": "user", "content": [*self._images, self._files + question]}
        self._first_files = self._first_files if self._turns else self._files
        self._images, self._files = [], ""
        turns = self._fitting([*self._turns, asked])
        answer = self._assistant.answer(self._rendered(turns), self._system(), self._first_files)
        if len(turns) <= len(self._turns):
            terminal.say("The context was full, so the oldest turns were dropped.")
        said = {str(field): text for field, text in answer.texts.items()}
        self._turns = [*turns, {"role": "assistant", "content": ""} | said]

    def _fitting(self, turns: list[Message]) -> list[Message]:
        """Drops the oldest exchanges if there would be no room to answer.

        A cut frees half the room, because after each cut the rest must be prefilled again.
        """
        context = self._processor.context
        room = context - min(self._assistant.config.max_new_tokens, context // 2)
        room = min(room, self._processor.max_prompt)
        if self._length(turns) > room:
            while len(turns) > 1 and self._length(turns) > room // 2:
                turns = turns[2:]
        return turns

    def _length(self, turns: list[Message]) -> int:
        return len(self._processor.tokenize(self._rendered(turns)))

    def _rendered(self, turns: list[Message]) -> Rendered:
        return self._processor.render_chat([*self._system(), *turns], effort=self._assistant.effort)

    def _system(self) -> list[Message]:
        return [{"role": "system", "content": self.system}] if self.system else []
