"""A request's settings and the scheduler's, under GenAI's names. docs/api.md describes them."""

import json
import logging
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, ClassVar

import openvino_genai
from openvino_genai import StopCriteria

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json
from ovspec_pipelines.core.unsupported import stands_in_for
from ovspec_pipelines.core.validation import (
    UNLIMITED,
    ValidatedConfig,
    collection,
    copy_of,
    flag,
    is_whole,
    number,
    setting,
    whole,
)

MAX_DRAFT = 64
MAX_SEQUENCES = 256
MAX_BIASES = 4096
MAX_GRAMMAR_CHARACTERS = 1 << 20
MAX_SALT_CHARACTERS = 1024
_FIXED_ADAPTERS = "Adapters cannot change with a request; give them to the pipeline's constructor."
_GenAI = openvino_genai.StructuredOutputConfig
log = logging.getLogger("ovspec")


def _grammar_text() -> Any:
    return setting(
        None,
        f"a string of at most {MAX_GRAMMAR_CHARACTERS} characters",
        lambda v: v is None or (isinstance(v, str) and len(v) <= MAX_GRAMMAR_CHARACTERS),
    )


def _are_biases(value: Any) -> bool:
    if not isinstance(value, Mapping):
        return bool(value == ())
    return len(value) <= MAX_BIASES and all(
        is_whole(token) and isinstance(bias, int | float) and abs(bias) <= 100
        for token, bias in value.items()
    )


def _structural_tags() -> Any:
    def is_valid(value: Any) -> bool:
        if isinstance(value, str):
            return len(value) <= MAX_GRAMMAR_CHARACTERS
        parts = [each for each in vars(_GenAI).values() if isinstance(each, type)]
        return value is None or isinstance(value, (openvino_genai.StructuralTagsConfig, *parts))

    must_be = f"a structural tag, or its JSON in at most {MAX_GRAMMAR_CHARACTERS} characters"
    return setting(None, must_be, is_valid)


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

    json_schema: str | None = _grammar_text()
    regex: str | None = _grammar_text()
    grammar: str | None = _grammar_text()
    structural_tags_config: Any = _structural_tags()
    compound_grammar: Any = _structural_tags()  # GenAI's older name for the same
    strict: bool = flag(True)  # False leaves out what a grammar cannot enforce of a schema.

    def __setattr__(self, name: str, value: Any) -> None:
        is_schema = name == "json_schema" and isinstance(value, dict)
        super().__setattr__(name, json.dumps(value) if is_schema else value)


@stands_in_for("GenerationConfig")
@dataclass(init=False)
class GenerationConfig(ValidatedConfig):
    """How to answer one request."""

    _GENAI: ClassVar[type] = openvino_genai.GenerationConfig
    _REFUSALS: ClassVar[Mapping[str, str]] = {"adapters": _FIXED_ADAPTERS}

    max_new_tokens: int = whole(UNLIMITED)
    max_length: int = whole(UNLIMITED, low=1)
    min_new_tokens: int = whole(0)
    ignore_eos: bool = flag(False)
    eos_token_id: int = whole(-1, low=-1)
    stop_token_ids: set[int] = collection(set, "token ids", is_whole, most=4096, keep=int)
    stop_strings: set[str] = collection(
        set,
        "strings of 1 to 1024 characters",
        lambda s: isinstance(s, str) and 0 < len(s) <= 1024,
        256,
    )
    include_stop_str_in_output: bool = flag(False)

    apply_chat_template: bool = flag(True)
    echo: bool = flag(False)
    logprobs: int = whole(0, high=256)
    num_return_sequences: int = whole(1, low=1, high=MAX_SEQUENCES)
    parsers: list[Any] = collection(list, "parsers", lambda p: hasattr(p, "parse"), most=64)
    structured_output_config: StructuredOutputConfig | None = setting(
        None,
        "a StructuredOutputConfig",
        lambda v: (
            v is None or isinstance(v, (StructuredOutputConfig, StructuredOutputConfig._GENAI))
        ),
        lambda v: v and copy_of(StructuredOutputConfig, v),
    )
    # Requests share cached prefixes only if their salts are equal.
    cache_salt: str = setting(
        "",
        f"a string of at most {MAX_SALT_CHARACTERS} characters",
        lambda value: isinstance(value, str) and len(value) <= MAX_SALT_CHARACTERS,
    )

    do_sample: bool = flag(False)
    temperature: float = number(1.0, "of at least 0", lambda value: value >= 0)
    top_k: int = whole(UNLIMITED)
    top_p: float = number(1.0, "above 0 and at most 1", lambda value: 0 < value <= 1)
    min_p: float = number(0.0, "of at least 0 and below 1", lambda value: 0 <= value < 1)
    rng_seed: int = whole(0)
    repetition_penalty: float = number(1.0, "above 0", lambda value: value > 0)
    presence_penalty: float = number(0.0, "from -2 to 2", lambda value: abs(value) <= 2)
    frequency_penalty: float = number(0.0, "from -2 to 2", lambda value: abs(value) <= 2)
    no_repeat_ngram_size: int = whole(UNLIMITED)
    logit_bias: dict[int, float] = setting(
        (),
        f"a dict of at most {MAX_BIASES} token ids to numbers from -100 to 100",
        _are_biases,
        lambda biases: {int(token): bias for token, bias in dict(biases).items()},
    )

    num_beams: int = whole(1, low=1, high=MAX_SEQUENCES)
    num_beam_groups: int = whole(1, low=1, high=MAX_SEQUENCES)
    diversity_penalty: float = number(0.0, "of at least 0", lambda value: value >= 0)
    length_penalty: float = number(1.0, "from -10 to 10", lambda value: abs(value) <= 10)
    stop_criteria: StopCriteria = setting(
        StopCriteria.HEURISTIC, "a StopCriteria", lambda value: isinstance(value, StopCriteria)
    )

    num_assistant_tokens: int | None = whole(None, high=MAX_DRAFT)
    assistant_confidence_threshold: float = number(0.0, "from 0 to 1", lambda v: 0 <= v <= 1)
    max_ngram_size: int = whole(0, high=MAX_DRAFT)
    tree_depth: int = whole(0, high=MAX_DRAFT)
    branching_factor: int = whole(1, low=1, high=MAX_DRAFT)

    def __init__(self, json_path: str | os.PathLike[str] | None = None, **settings: Any) -> None:
        """`json_path` is a model's generation_config.json."""
        super().__init__(**(_read_defaults(Path(json_path)) if json_path else {}) | settings)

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

    max_num_batched_tokens: int = whole(256, low=1)
    max_num_seqs: int = whole(256, low=1)
    dynamic_split_fuse: bool = flag(True)
    num_kv_blocks: int = whole(0)
    cache_size: float = number(0, "of gigabytes, at least 0", lambda value: value >= 0)
    enable_prefix_caching: bool = flag(True)
    fill_cache: bool = flag(False)  # Finished texts may fill a cache of the default size too.

    def to_string(self) -> str:
        return repr(self)
