"""Lossless EAGLE3 speculative decoding on OpenVINO. These names are the whole public interface."""

from importlib.metadata import version as _version

from openvino_genai import (
    ChatHistory,
    GenerationFinishReason,
    StreamerBase,
    StreamingStatus,
    TextStreamer,
    TokenizedInputs,
    Tokenizer,
)

from ovspec_conversion.errors import OvspecError
from ovspec_pipelines.assembly import draft_model
from ovspec_pipelines.config import GenerationConfig, SchedulerConfig
from ovspec_pipelines.llm import LLMPipeline
from ovspec_pipelines.metrics import PerfMetrics
from ovspec_pipelines.results import DecodedResults, EncodedResults

__version__ = _version("ovspec")
__all__ = [
    "ChatHistory",
    "DecodedResults",
    "EncodedResults",
    "GenerationConfig",
    "GenerationFinishReason",
    "LLMPipeline",
    "OvspecError",
    "PerfMetrics",
    "SchedulerConfig",
    "StreamerBase",
    "StreamingStatus",
    "TextStreamer",
    "TokenizedInputs",
    "Tokenizer",
    "draft_model",
]
