"""A request's settings and the scheduler's, under GenAI's names. docs/api.md describes them."""

import json
import logging
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Any, ClassVar, Protocol, runtime_checkable

import openvino_genai
from msgspec import Meta
from openvino_genai import StopCriteria

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json
from ovspec_pipelines.core.unsupported import stands_in_for
from ovspec_pipelines.core.validation import (
    FINITE,
    UNLIMITED,
    Amount,
    Count,
    Flag,
    Positive,
    ValidatedConfig,
    checked,
    copy_of,
)

MAX_DRAFT = 64
MAX_SEQUENCES = 256
MAX_BIASES = 4096
MAX_GRAMMAR_CHARACTERS = 1 << 20
MAX_SALT_CHARACTERS = 1024
_FIXED_ADAPTERS = "Adapters cannot change with a request; give them to the pipeline's constructor."
_GenAI = openvino_genai.StructuredOutputConfig
log = logging.getLogger("ovspec")


def _span(kind: str, low: int, high: int) -> Meta:
    return Meta(ge=low, le=high, description=f"a {kind} from {low} to {high}")


def _text(most: int) -> Meta:
    return Meta(max_length=most, description=f"a string of at most {most} characters")


def _collection(kind: str, most: int, members: str) -> Meta:
    return Meta(max_length=most, description=f"a {kind} of at most {most} {members}")


@runtime_checkable
class _Parser(Protocol):
    def parse(self, message: Any) -> Any: ...


_GrammarText = Annotated[str, _text(MAX_GRAMMAR_CHARACTERS)]
_Grammar = Annotated[
    _GrammarText | None, Meta(description=_text(MAX_GRAMMAR_CHARACTERS).description)
]
_Sequences = Annotated[int, _span("whole number", 1, MAX_SEQUENCES)]
_DraftSize = Annotated[int, _span("whole number", 0, MAX_DRAFT)]
_Penalty = Annotated[float, _span("number", -2, 2)]
_StopString = Annotated[str, Meta(min_length=1, max_length=1024)]
_Bias = Annotated[float, Meta(ge=-100, le=100)]
_TAGS = (
    openvino_genai.StructuralTagsConfig,
    *(v for v in vars(_GenAI).values() if isinstance(v, type)),
)


@dataclass(init=False)
class StructuredOutputConfig(ValidatedConfig):
    """What the answer must look like. Set exactly one of the constraints."""

    _GENAI: ClassVar[type] = _GenAI

    # The parts of structural tags
    AnyText, ConstString, EBNF, Regex = (
        _GenAI.AnyText,
        _GenAI.ConstString,
        _GenAI.EBNF,
        _GenAI.Regex,
    )
    JSONSchema, QwenXMLParametersFormat = _GenAI.JSONSchema, _GenAI.QwenXMLParametersFormat
    Concat, Union, Tag = _GenAI.Concat, _GenAI.Union, _GenAI.Tag
    TagsWithSeparator, TriggeredTags = _GenAI.TagsWithSeparator, _GenAI.TriggeredTags

    json_schema: _Grammar = None
    regex: _Grammar = None
    grammar: _Grammar = None
    structural_tags_config: Any = None
    compound_grammar: Any = None  # GenAI's older name for the same
    strict: Flag = True  # False leaves out what a grammar cannot enforce of a schema.

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("structural_tags_config", "compound_grammar") and not isinstance(value, _TAGS):
            must_be = (
                f"a structural tag, or its JSON in at most {MAX_GRAMMAR_CHARACTERS} characters"
            )
            checked(name, value, Annotated[_GrammarText | None, Meta(description=must_be)])
        is_schema = name == "json_schema" and isinstance(value, dict)
        super().__setattr__(name, json.dumps(value) if is_schema else value)


@stands_in_for("GenerationConfig")
@dataclass(init=False)
class GenerationConfig(ValidatedConfig):
    """How to answer one request."""

    _GENAI: ClassVar[type] = openvino_genai.GenerationConfig
    _REFUSALS: ClassVar[Mapping[str, str]] = {"adapters": _FIXED_ADAPTERS}

    max_new_tokens: Count = UNLIMITED
    max_length: Positive = UNLIMITED
    min_new_tokens: Count = 0
    ignore_eos: Flag = False
    eos_token_id: Annotated[int, Meta(ge=-1, description="a whole number of at least -1")] = -1
    stop_token_ids: Annotated[set[Count], _collection("set", 4096, "token ids")] = field(
        default_factory=set
    )
    stop_strings: Annotated[
        set[_StopString], _collection("set", 256, "strings of 1 to 1024 characters")
    ] = field(default_factory=set)
    include_stop_str_in_output: Flag = False

    apply_chat_template: Flag = True
    echo: Flag = False
    logprobs: Annotated[int, _span("whole number", 0, 256)] = 0
    num_return_sequences: _Sequences = 1
    parsers: Annotated[list[_Parser], _collection("list", 64, "parsers")] = field(
        default_factory=list
    )
    structured_output_config: StructuredOutputConfig | None = None
    # Requests share cached prefixes only if their salts are equal.
    cache_salt: Annotated[str, _text(MAX_SALT_CHARACTERS)] = ""
    disk_cache_tokens: Count = 0  # how many of the first tokens may be written to the disk

    do_sample: Flag = False
    temperature: Amount = 1.0
    top_k: Count = UNLIMITED
    top_p: Annotated[float, Meta(gt=0, le=1, description="a number above 0 and at most 1")] = 1.0
    min_p: Annotated[float, Meta(ge=0, lt=1, description="a number of at least 0 and below 1")] = (
        0.0
    )
    rng_seed: Count = 0
    repetition_penalty: Annotated[float, Meta(gt=0, le=FINITE, description="a number above 0")] = (
        1.0
    )
    presence_penalty: _Penalty = 0.0
    frequency_penalty: _Penalty = 0.0
    no_repeat_ngram_size: Count = UNLIMITED
    logit_bias: Annotated[
        dict[Count, _Bias], _collection("dict", MAX_BIASES, "token ids to numbers from -100 to 100")
    ] = field(default_factory=dict)

    num_beams: _Sequences = 1
    num_beam_groups: _Sequences = 1
    diversity_penalty: Amount = 0.0
    length_penalty: Annotated[float, _span("number", -10, 10)] = 1.0
    stop_criteria: Annotated[StopCriteria, Meta(description="a StopCriteria")] = (
        StopCriteria.HEURISTIC
    )

    num_assistant_tokens: Annotated[
        _DraftSize | None, Meta(description=f"a whole number from 0 to {MAX_DRAFT}")
    ] = None
    assistant_confidence_threshold: Annotated[float, _span("number", 0, 1)] = 0.0
    max_ngram_size: _DraftSize = 0
    tree_depth: _DraftSize = 0
    branching_factor: Annotated[int, _span("whole number", 1, MAX_DRAFT)] = 1

    def __init__(self, json_path: str | os.PathLike[str] | None = None, **settings: Any) -> None:
        """`json_path` is a model's generation_config.json."""
        super().__init__(**(_read_defaults(Path(json_path)) if json_path else {}) | settings)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "structured_output_config":
            vars(self)[name] = None if value is None else copy_of(StructuredOutputConfig, value)
        else:
            super().__setattr__(name, value)

    def update_generation_config(self, **settings: Any) -> None:
        vars(self).update(vars(copy_of(GenerationConfig, self, **settings)))

    def set_eos_token_id(self, tokenizer_eos_token_id: int) -> None:
        self.eos_token_id = tokenizer_eos_token_id
        self.stop_token_ids.add(tokenizer_eos_token_id)

    def is_beam_search(self) -> bool:
        return self.num_beams > 1

    def is_multinomial(self) -> bool:
        return self.do_sample and self.temperature > 0

    def is_greedy_decoding(self) -> bool:
        return not (self.is_beam_search() or self.is_multinomial())

    def is_assisting_generation(self) -> bool:
        return bool(self.num_assistant_tokens or self.assistant_confidence_threshold)

    def is_prompt_lookup(self) -> bool:
        return bool(self.max_ngram_size and self.num_assistant_tokens)

    def is_tree_search(self) -> bool:
        return self.tree_depth > 0

    def validate(self) -> None:
        """Refuses settings that contradict each other. Each alone was checked when it was set."""
        for _, problem in _contradictions(self):
            raise OvspecError(f"{problem}.")


def _contradictions(config: GenerationConfig) -> Iterator[tuple[str, str]]:
    """Each with the setting that is at fault."""
    beams, groups, returned = config.num_beams, config.num_beam_groups, config.num_return_sequences
    least, most = config.min_new_tokens, config.max_new_tokens
    if most == 0 and (not config.echo or beams > 1):
        yield (
            "max_new_tokens",
            "max_new_tokens is 0; raise it, or set echo to score the prompt alone",
        )
    if least > most:
        yield (
            "min_new_tokens",
            f"min_new_tokens ({least}) is above max_new_tokens ({most}); lower it",
        )
    if returned > 1 and not (config.do_sample or beams > 1):
        yield (
            "num_return_sequences",
            (
                f"num_return_sequences is {returned} and greedy decoding has one answer; "
                "set do_sample or num_beams"
            ),
        )
    if returned > beams > 1:
        yield (
            "num_return_sequences",
            f"num_return_sequences ({returned}) is above num_beams ({beams}); lower it",
        )
    if beams > 1 and config.do_sample:
        yield "do_sample", "Beam search does not sample; set do_sample=False"
    for name in "num_beam_groups", "length_penalty":
        if beams == 1 and getattr(config, name) != 1:
            yield name, "num_beam_groups and length_penalty are for beam search; set num_beams"
    if beams % groups:
        yield (
            "num_beam_groups",
            f"num_beam_groups ({groups}) does not divide num_beams ({beams}); change one",
        )
    if bool(config.diversity_penalty) != (groups > 1):
        yield (
            "num_beam_groups" if groups > 1 else "diversity_penalty",
            "diversity_penalty and num_beam_groups work only together; set both or neither",
        )
    if config.branching_factor > 1 and not config.tree_depth:
        yield "branching_factor", "branching_factor is for a tree; set tree_depth too"


def end_tokens(config: GenerationConfig) -> set[int]:
    return (config.stop_token_ids | {config.eos_token_id}) - {-1}


def _read_defaults(path: Path) -> dict[str, Any]:
    # The file also holds transformers' bookkeeping, so unknown keys are no mistake here.
    known, everything = {each.name for each in fields(GenerationConfig)}, read_json(path)
    stored = {key: value for key, value in everything.items() if key in known and value is not None}
    ends = stored.get("eos_token_id")
    if isinstance(ends, list):
        stored |= {"eos_token_id": ends[0] if ends else -1, "stop_token_ids": ends}
    if early := everything.get("early_stopping"):
        stored["stop_criteria"] = StopCriteria.NEVER if early == "never" else StopCriteria.EARLY
    if stored.get("top_k") == -1:  # vLLM's way to say that there is no limit
        del stored["top_k"]

    # A user cannot correct a published model's file, so what is unusable in it is left out.
    given = set(stored)
    for name, value in list(stored.items()):
        try:
            GenerationConfig(**{name: value})
        except OvspecError:
            del stored[name]
    while fault := next(_contradictions(GenerationConfig(**stored)), None):
        del stored[fault[0]]
    if ignored := sorted(given - stored.keys()):
        log.warning("Ignoring %s in %s: out of range or of no effect.", ", ".join(ignored), path)
    return stored


@stands_in_for("SchedulerConfig")
@dataclass(init=False)
class SchedulerConfig(ValidatedConfig):
    """How many tokens and sequences share a pass, and how the cache is used."""

    _GENAI: ClassVar[type] = openvino_genai.SchedulerConfig

    max_num_batched_tokens: Positive = 256
    max_num_seqs: Positive = 256
    dynamic_split_fuse: Flag = True
    num_kv_blocks: Count = 0
    cache_size: Amount = 0.0  # in gigabytes
    enable_prefix_caching: Flag = True
    disk_cache_size: Amount = 0.0  # in gigabytes; with 0, no prefix is read from disk or written
    fill_cache: Flag = False  # Finished texts may fill a cache of the default size too.

    def to_string(self) -> str:
        return repr(self)
