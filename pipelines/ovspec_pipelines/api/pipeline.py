"""The methods that all the public pipelines have."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import openvino as ov
from openvino_genai import Tokenizer

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.hub import Source
from ovspec_pipelines.api.frontend import Frontend
from ovspec_pipelines.core.unsupported import checks_arguments
from ovspec_pipelines.inputs.processor import InputProcessor


class Pipeline:
    # Takes the constructor's arguments, with any tokenizer as a keyword.
    _load: ClassVar[Callable[..., Frontend]]

    @checks_arguments
    def __init__(self, models_path: Source, *arguments: Any, **settings: Any) -> None:
        if isinstance(models_path, Mapping) or any(isinstance(a, ov.Tensor) for a in arguments):
            raise OvspecError("A model cannot be loaded from memory; save it and give its folder.")
        if arguments and isinstance(arguments[0], Tokenizer):
            settings, arguments = {"tokenizer": arguments[0], **settings}, arguments[1:]
        self._frontend = type(self)._load(models_path, *arguments, **settings)

    def start_chat(self, system_message: str = "") -> None:
        """From now on, each string given to `generate` is the next message of one conversation."""
        opening = [{"role": "system", "content": system_message}]
        self._frontend.restart_chat(opening if system_message else [])

    def finish_chat(self) -> None:
        self._frontend.restart_chat(None)

    def get_tokenizer(self) -> Tokenizer:
        return self._frontend.tokenizer


def input_processor(pipe: Pipeline) -> InputProcessor:
    """How a pipeline makes its prompts, and how long they may be, for the CLI and the server.

    It is a function so that it stays out of the pipelines' public interface.
    """
    return pipe._frontend.processor
