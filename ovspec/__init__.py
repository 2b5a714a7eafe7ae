"""Lossless EAGLE3 speculative decoding on OpenVINO. These names are the whole public interface."""

import typing as _typing
from importlib.metadata import version as _version

import ovspec_conversion as _before_openvino  # noqa: F401  (It turns OpenVINO's telemetry off.)

# isort: split
from openvino_genai import (
    AdapterConfig,
    ChatHistory,
    DeepSeekR1ReasoningIncrementalParser,
    DeepSeekR1ReasoningParser,
    GenerationFinishReason,
    GenerationStatus,
    IncrementalParser,
    Llama3JsonToolParser,
    Llama3PythonicToolParser,
    Parser,
    Phi4ReasoningIncrementalParser,
    Phi4ReasoningParser,
    ReasoningIncrementalParser,
    ReasoningParser,
    StopCriteria,
    StreamerBase,
    StreamingStatus,
    StructuralTagItem,
    StructuralTagsConfig,
    TextParserStreamer,
    TextStreamer,
    TokenizedInputs,
    Tokenizer,
    VLLMParserWrapper,
)

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.api.adapters import Adapter
from ovspec_pipelines.api.batching import ContinuousBatchingPipeline, GenerationHandle
from ovspec_pipelines.api.builder import draft_model
from ovspec_pipelines.api.llm import LLMPipeline
from ovspec_pipelines.api.metrics import PerfMetrics, RawPerfMetrics
from ovspec_pipelines.api.results import DecodedResults, EncodedResults, GenerationResult
from ovspec_pipelines.api.vlm import VLMPipeline
from ovspec_pipelines.core.config import GenerationConfig, SchedulerConfig, StructuredOutputConfig
from ovspec_pipelines.core.unsupported import missing_from_package as _missing
from ovspec_pipelines.engine.request import GenerationOutput

VLMDecodedResults, VLMPerfMetrics = DecodedResults, PerfMetrics
__version__ = _version("ovspec")
if not _typing.TYPE_CHECKING:  # A type checker would take it to mean that every name exists.
    __getattr__ = _missing


def get_version() -> str:
    return __version__


__all__ = [
    "Adapter",
    "AdapterConfig",
    "ChatHistory",
    "ContinuousBatchingPipeline",
    "DecodedResults",
    "DeepSeekR1ReasoningIncrementalParser",
    "DeepSeekR1ReasoningParser",
    "EncodedResults",
    "GenerationConfig",
    "GenerationFinishReason",
    "GenerationHandle",
    "GenerationOutput",
    "GenerationResult",
    "GenerationStatus",
    "IncrementalParser",
    "LLMPipeline",
    "Llama3JsonToolParser",
    "Llama3PythonicToolParser",
    "OvspecError",
    "Parser",
    "PerfMetrics",
    "Phi4ReasoningIncrementalParser",
    "Phi4ReasoningParser",
    "RawPerfMetrics",
    "ReasoningIncrementalParser",
    "ReasoningParser",
    "SchedulerConfig",
    "StopCriteria",
    "StreamerBase",
    "StreamingStatus",
    "StructuralTagItem",
    "StructuralTagsConfig",
    "StructuredOutputConfig",
    "TextParserStreamer",
    "TextStreamer",
    "TokenizedInputs",
    "Tokenizer",
    "VLLMParserWrapper",
    "VLMDecodedResults",
    "VLMPerfMetrics",
    "VLMPipeline",
    "draft_model",
    "get_version",
]
