"""ContinuousBatchingPipeline: requests that join and leave between steps, from any thread."""

from collections.abc import Mapping, Sequence
from typing import Any
from weakref import WeakValueDictionary

from openvino_genai import ChatHistory, GenerationFinishReason, GenerationStatus, Tokenizer

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.hub import Source
from ovspec_pipelines.api.frontend import Frontend, Prompt
from ovspec_pipelines.api.media_arguments import take_media
from ovspec_pipelines.api.metrics import PerfMetrics
from ovspec_pipelines.api.pipeline import Pipeline
from ovspec_pipelines.api.results import GenerationResult
from ovspec_pipelines.api.streaming import Streamer
from ovspec_pipelines.core.config import GenerationConfig, SchedulerConfig
from ovspec_pipelines.core.unsupported import checks_arguments
from ovspec_pipelines.core.validation import copy_of
from ovspec_pipelines.engine.request import GenerationOutput, PromptProgress, Request, Update, merge
from ovspec_pipelines.engine.shared_engine import PipelineMetrics
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.vision.processor import MultimodalPrompt


class GenerationHandle:
    """Made by `add_request`. As in GenAI, dropping the handle stops its request."""

    def __init__(self, frontend: Frontend, request: Request) -> None:
        self._frontend, self._request = frontend, request
        self._reason = GenerationFinishReason.STOP

    def __del__(self) -> None:
        self.stop()

    def get_status(self) -> GenerationStatus:
        """IGNORED means that the request failed; reading it raises the error."""
        return self._request.status

    def can_read(self) -> bool:
        return bool(self._request.updates)

    def read(self) -> Update:
        """What the next pass added, by the number of the answer; empty once all has been read.

        If there is nothing yet, it steps the engine or waits for the thread that is doing so.
        """
        return self._frontend.read(self._request)

    def read_all(self) -> list[GenerationOutput]:
        """Waits for the end, and returns all that has not been read."""
        answers: Update = {}
        while update := self.read():
            merge(answers, update)
        for answer in answers.values():
            if answer.finish_reason == GenerationFinishReason.NONE:
                answer.finish_reason = self._reason
        return [answers[number] for number in sorted(answers)]

    def stop(self, finish_reason: GenerationFinishReason = GenerationFinishReason.STOP) -> None:
        """Ends the request. What it had generated can still be read."""
        self._reason = finish_reason
        self._frontend.shared_engine.end(self._request, GenerationStatus.STOP)

    def cancel(self) -> None:
        """Ends the request and discards what has not been read."""
        self._frontend.shared_engine.end(self._request, GenerationStatus.CANCEL)
        self._request.updates.clear()

    def get_prompt_progress(self) -> PromptProgress:
        return self._request.progress

    def get_perf_metrics(self) -> PerfMetrics:
        return self._frontend.metrics([self._request])

    get_vlm_perf_metrics = get_perf_metrics


class ContinuousBatchingPipeline(Pipeline):
    """ContinuousBatchingPipeline(models_path, [tokenizer,] scheduler_config=None, device="CPU",
    properties={}, **settings), with LLMPipeline's settings."""

    def __init__(self, models_path: Source, *arguments: Any, **settings: Any) -> None:
        super().__init__(models_path, *arguments, **settings)
        self._handles: WeakValueDictionary[int, GenerationHandle] = WeakValueDictionary()

    @staticmethod
    @checks_arguments
    def _load(
        source: Source,
        /,
        scheduler_config: SchedulerConfig | None = None,
        device: str = "CPU",
        properties: Mapping[str, Any] | None = None,
        tokenizer_properties: Mapping[str, Any] | None = None,
        vision_encoder_properties: Mapping[str, Any] | None = None,
        *,
        tokenizer: Tokenizer | None = None,
        **settings: Any,
    ) -> Frontend:
        if tokenizer_properties:
            raise OvspecError(
                "tokenizer_properties is not supported; pass a Tokenizer made with them."
            )
        if vision_encoder_properties:
            raise OvspecError(
                "vision_encoder_properties is not supported; `properties` apply to the encoder too."
            )
        settings = {"scheduler_config": scheduler_config, **(properties or {}), **settings}
        return Frontend(source, device, tokenizer, settings)

    def add_request(
        self,
        request_id: int,
        prompt: Any = None,
        *arguments: Any,
        **keywords: Any,
    ) -> GenerationHandle:
        """add_request(request_id, prompt, [images,] generation_config=None)

        Takes a string, a ChatHistory or a Tensor of token ids. It encodes any images itself.
        """
        images, arguments = take_media(arguments, keywords)
        return self._add(request_id, prompt, images, *arguments, **keywords)

    @checks_arguments
    def _add(
        self,
        request_id: int,
        prompt: Any,
        images: Any,
        generation_config: GenerationConfig | None = None,
        *,
        input_ids: Any = None,
    ) -> GenerationHandle:
        other = self._handles.get(request_id)
        if other and other.get_status() == GenerationStatus.RUNNING:
            raise OvspecError(f"The request {request_id} is still running; use another id.")
        frontend = self._frontend
        prompt = _prompt(prompt if input_ids is None else input_ids)
        request = frontend.request(prompt, frontend.config(generation_config), images)
        handle = self._handles[request_id] = GenerationHandle(frontend, request)
        frontend.shared_engine.submit(request)
        return handle

    def step(self) -> None:
        self._frontend.shared_engine.step()

    def has_non_finished_requests(self) -> bool:
        return len(self._frontend.shared_engine) > 0

    def generate(
        self, prompts: Any = None, *arguments: Any, **keywords: Any
    ) -> list[GenerationResult]:
        """generate(prompts, [images,] generation_config=None, streamer=None)

        Takes one prompt or a list, under any of GenAI's names, with one config or one each. Each
        prompt of a list has its own list of images.
        """
        images, arguments = take_media(arguments, keywords)
        return self._generate(prompts, images, *arguments, **keywords)

    @checks_arguments
    def _generate(
        self,
        prompts: Any,
        images: Any,
        generation_config: GenerationConfig | Sequence[GenerationConfig] | None = None,
        streamer: Streamer | None = None,
        *,
        prompt: Any = None,
        input_ids: Any = None,
        histories: Any = None,
    ) -> list[GenerationResult]:
        given = next((x for x in (prompt, input_ids, histories) if x is not None), prompts)
        is_batch = isinstance(given, list | tuple) and not text.is_chat(given)
        inputs = [_prompt(each) for each in (given if is_batch else [given])]
        configs = generation_config
        if not isinstance(configs, Sequence):
            configs = [configs] * len(inputs)  # type: ignore[list-item]
        if len(configs) != len(inputs):
            raise OvspecError(
                f"There are {len(inputs)} prompts and {len(configs)} configs; match them."
            )
        if images is not None and not is_batch:
            images = [images]
        if images is not None and not (
            isinstance(images, list | tuple) and len(images) == len(inputs)
        ):
            raise OvspecError(f"There are {len(inputs)} prompts; give as many lists of images.")

        frontend, results = self._frontend, []
        checked = [frontend.config(config) for config in configs]
        done = frontend.answer(inputs, checked, streamer, list(images or ()))
        for number, (request, answers) in enumerate(done):
            generated: list[Any] = [answer.generated_ids for answer in answers]
            if not isinstance(inputs[number], list):
                generated = frontend.decode(request, answers)
            metrics = frontend.metrics([request])
            results.append(GenerationResult(answers, metrics, number, generated, request.status))
        return results

    def get_config(self) -> GenerationConfig:
        return copy_of(GenerationConfig, self._frontend.defaults)

    def get_metrics(self) -> PipelineMetrics:
        return self._frontend.shared_engine.metrics()


def _prompt(given: Any) -> Prompt:
    if text.is_chat(given):
        return text.history_of(given)
    if isinstance(given, str | ChatHistory | MultimodalPrompt):
        return given
    if text.is_tokens(given) and len(rows := text.token_rows(given)) == 1:
        return rows[0]
    raise OvspecError(
        f"The input {given!r:.40} is not one prompt; give a string, a ChatHistory or a Tensor "
        "[1, tokens]."
    )
