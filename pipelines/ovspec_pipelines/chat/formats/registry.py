"""The formats by name, and the one that each family of models uses."""

from dataclasses import replace

from ovspec_pipelines.chat.formats import harmony
from ovspec_pipelines.chat.formats.base import ToolFormat
from ovspec_pipelines.chat.formats.gemma_calls import GemmaFormat
from ovspec_pipelines.chat.formats.json_calls import JsonFormat, MistralFormat, PhiFormat
from ovspec_pipelines.chat.formats.python_calls import PythonFormat
from ovspec_pipelines.chat.formats.xml_calls import XmlFormat

_MISTRAL = MistralFormat(
    telltale="[ARGS]",
    opening="[TOOL_CALLS]",
    thinking=("[THINK]", "[/THINK]"),
    result=("[TOOL_RESULTS]", "[/TOOL_RESULTS]"),
    inner_marks=("[ARGS]", "[CALL_ID]"),
)

# In the order to try them.
FORMATS: dict[str, ToolFormat] = {
    "harmony": harmony.HarmonyFormat(
        telltale=harmony.CHANNEL,
        opening=harmony.CHANNEL,
        end_tokens=(harmony.CALL, harmony.RETURN),
    ),
    "mistral": _MISTRAL,
    "mistral-list": replace(_MISTRAL, telltale="[TOOL_CALLS]", listed=True),
    "gemma": GemmaFormat(
        telltale="<|tool_call>",
        opening="<|tool_call>",
        closing="<tool_call|>",
        quote='<|"|>',
        thinking=("<|channel>thought", "<channel|>"),
        result=("<|tool_response>", "<tool_response|>"),
        inner_marks=("<|channel>",),
        end_tokens=("<|tool_response>",),
    ),
    "functiongemma": GemmaFormat(
        telltale="<start_function_call>",
        opening="<start_function_call>",
        closing="<end_function_call>",
        quote="<escape>",
        result=("<start_function_response>", "<end_function_response>"),
        end_tokens=("<start_function_response>",),
    ),
    "minimax": XmlFormat(
        telltale="<minimax:tool_call>",
        opening="<minimax:tool_call>",
        closing="</minimax:tool_call>",
        function=('<invoke name="', "</invoke>"),
        parameter='<parameter name="',
        name_end='">',
        listed=True,
        result=("<response>", "</response>"),
    ),
    "qwen-xml": XmlFormat(
        telltale="<parameter=",
        opening="<tool_call>",
        closing="</tool_call>",
        function=("<function=", "</function>"),
        parameter="<parameter=",
        name_end=">",
        padding="\n",
    ),
    "lfm2": PythonFormat(
        telltale="List of tools: ",
        opening="<|tool_call_start|>",
        closing="<|tool_call_end|>",
        result=("<|tool_response_start|>", "<|tool_response_end|>"),
    ),
    "phi4": PhiFormat(
        telltale="<|/tool|>",
        opening="<|tool_call|>",
        closing="<|/tool_call|>",
        listed=True,
        bare="[",
        result=("", ""),
        result_role="tool_response",
    ),
    "granite": JsonFormat(
        telltale="<|tool_call|>",
        opening="<|tool_call|>",
        other_openings=("<tool_call>",),
        listed=True,
        bare="[",
        answer=("<response>", "</response>"),
    ),
    "llama3": JsonFormat(
        telltale="ipython", opening="<|python_tag|>", key="parameters", bare="{", unmarked=True
    ),
    "hermes": JsonFormat(
        telltale="<tool_call>", opening="<tool_call>", closing="</tool_call>", padding="\n"
    ),
}
DEFAULT = "hermes"  # A model that knows no format is asked for this one.

# By model_type, for a template that shows no format.
FAMILY_FORMATS = {
    "llama": DEFAULT,  # Llama 3 shows its own format in its template.
    "qwen2": "hermes",
    "qwen3": "hermes",
    "qwen3_moe": "hermes",
    "qwen3_5_text": "qwen-xml",
    "qwen3_5_moe_text": "qwen-xml",
    "smollm3": "hermes",
    "granite": "granite",
    "mistral": "mistral-list",
    "mistral4": "mistral",
    "ministral3": "mistral",
    "phi3": "phi4",
    "gemma3_text": "functiongemma",
    "gemma4_text": "gemma",
    "gemma4_unified_text": "gemma",
    "gpt_oss": "harmony",
    "minimax_m2": "minimax",
    "lfm2": "lfm2",
    "lfm2_moe": "lfm2",
    "lfm3": "lfm2",
    "granitemoehybrid": "hermes",
    "olmo2": DEFAULT,
}
