"""LLMPipeline: text in, text out. Several threads may use one at once, and then share passes."""

from collections.abc import Mapping
from typing import Any

from openvino_genai import ChatHistory, TextParserStreamer, Tokenizer

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.hub import Source
from ovspec_pipelines.api.frontend import Frontend, Prompt
from ovspec_pipelines.api.pipeline import Pipeline
from ovspec_pipelines.api.results import DecodedResults, EncodedResults, as_text
from ovspec_pipelines.api.streaming import Streamer
from ovspec_pipelines.core.config import GenerationConfig
from ovspec_pipelines.core.unsupported import checks_arguments
from ovspec_pipelines.core.validation import copy_of
from ovspec_pipelines.inputs import text


class TextPipeline(Pipeline):
    """What LLMPipeline and VLMPipeline have in common."""

    @staticmethod
    @checks_arguments
    def _load(
        source: Source,
        /,
        device: str = "CPU",
        config: Mapping[str, Any] | None = None,
        *,
        tokenizer: Tokenizer | None = None,
        **settings: Any,
    ) -> Frontend:
        if not isinstance(config, Mapping | None):
            raise OvspecError(f"config is a {type(config).__name__}; give a dict of settings.")
        return Frontend(source, device, tokenizer, {**(config or {}), **settings})

    def get_generation_config(self) -> GenerationConfig:
        return copy_of(GenerationConfig, self._frontend.defaults)

    def set_generation_config(self, config: GenerationConfig) -> None:
        self._frontend.defaults = self._frontend.config(config)

    @checks_arguments
    def _answer(
        self,
        prompts: list[Prompt],
        images: list[Any] | None,
        /,
        generation_config: GenerationConfig | None = None,
        streamer: Streamer | None = None,
        **settings: Any,
    ) -> Any:
        frontend = self._frontend
        config = frontend.config(generation_config, **settings)
        if isinstance(streamer, TextParserStreamer):
            streamer.reset()
        done = frontend.answer(prompts, [config] * len(prompts), streamer, images)
        requests = [request for request, _ in done]
        outputs = [output for _, answers in done for output in answers]
        if not prompts or isinstance(prompts[0], list):
            return EncodedResults(outputs, frontend.metrics(requests))

        texts = [answer for pair in done for answer in frontend.decode(*pair)]
        parsed = [{"content": answer} for answer in texts] if config.parsers else []
        if isinstance(streamer, TextParserStreamer):
            parsed = [{"content": texts[0], **streamer.get_parsed_message()}]
        for parser in config.parsers:
            for message in parsed:
                parser.parse(message)
        return DecodedResults(outputs, frontend.metrics(requests), texts, parsed)


class LLMPipeline(TextPipeline):
    """LLMPipeline(models_path, [tokenizer,] device="CPU", config={}, **settings)

    Loads a converted folder, an IR folder, a checkpoint or a Hugging Face id. Settings, by keyword
    or in `config`: draft_model, prompt_lookup, exact, kernels, scheduler_config,
    parse_special_tokens, and any OpenVINO property of the device.
    """

    def generate(
        self,
        inputs: Any,
        generation_config: GenerationConfig | None = None,
        streamer: Streamer | None = None,
        **settings: Any,
    ) -> Any:
        """Answers a string (with a str), a list of strings, a list of messages or a ChatHistory
        (DecodedResults), or token ids in a Tensor or TokenizedInputs (EncodedResults).

        Keywords override the settings of `generation_config`.
        """
        results = self._answer(_prompts(inputs), None, generation_config, streamer, **settings)
        return as_text(results) if isinstance(inputs, str) and len(results.texts) == 1 else results


def _prompts(inputs: Any) -> list[Prompt]:
    if text.is_tokens(inputs):
        return [*text.token_rows(inputs)]
    if text.is_chat(inputs):
        return [text.history_of(inputs)]
    if isinstance(inputs, str | ChatHistory):
        return [inputs]
    if isinstance(inputs, list | tuple) and inputs and all(isinstance(p, str) for p in inputs):
        return list(inputs)
    raise OvspecError(
        f"The input {inputs!r:.40} is not a prompt; give a string, a list of strings or of "
        "messages, a ChatHistory, a Tensor or TokenizedInputs."
    )
