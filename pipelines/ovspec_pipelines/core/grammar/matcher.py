"""Structured output, through llguidance."""

import json
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

import numpy as np
from llguidance import LLMatcher, LLTokenizer
from llguidance.gbnf_to_lark import any_to_lark
from numpy.typing import NDArray

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core.config import StructuredOutputConfig
from ovspec_pipelines.core.grammar import trial
from ovspec_pipelines.core.grammar.deep_stack import on_deep_stack
from ovspec_pipelines.core.grammar.json_schema import enforceable, warn_of_unenforced, with_options


class Grammar:
    """One sequence's place in a grammar. Verification visits only accepted tokens, in order, so
    the matcher never has to roll back."""

    def __init__(self, matcher: LLMatcher) -> None:
        self._matcher = matcher

    def allowed(self, vocab_size: int) -> NDArray[np.bool_]:
        bits = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        self._check()
        return np.unpackbits(bits, count=vocab_size, bitorder="little").view(np.bool_)

    def advance(self, token: int) -> bool:
        """Returns whether the text is now whole and can go no further."""
        self._matcher.consume_token(token)
        self._check()
        return self._matcher.is_stopped()

    def fork(self) -> Self:
        return type(self)(self._matcher.deep_copy())

    def _check(self) -> None:
        if self._matcher.is_error():
            cause = self._matcher.get_error().strip().split("\n")[0]
            raise OvspecError(f"The structured output cannot be produced ({cause}); simplify it.")


class Grammars:
    """Compiles grammars for one model."""

    def __init__(
        self,
        folder: Path,
        vocab_size: int,
        end_tokens: list[int],
        tags_to_lark: Callable[[Any], str] | None = None,
    ) -> None:
        self._path = folder / "tokenizer.json"
        self._vocab_size, self._end_tokens = vocab_size, end_tokens
        self._translators = dict(_TRANSLATORS)
        if tags_to_lark:  # llguidance takes Lark source as it is.
            self._translators |= dict.fromkeys(_TAG_SETTINGS, tags_to_lark)

    @cached_property
    def _tokenizer(self) -> LLTokenizer:
        try:
            text = self._path.read_text(encoding="utf-8-sig")
            return LLTokenizer(text, self._vocab_size, self._end_tokens or None)
        except (OSError, ValueError):
            raise OvspecError(
                f"Structured output needs {self._path}, which is missing or damaged; "
                "copy it from the model's checkpoint."
            ) from None

    def compile(self, config: StructuredOutputConfig) -> Grammar:
        given = {name: text for name, text in vars(config).items() if text is not None}
        if len(given) != 1:
            raise OvspecError(
                f"StructuredOutputConfig has {len(given)} of json_schema, regex, grammar and "
                "structural_tags_config; set one."
            )
        [(kind, text)] = given.items()
        tokenizer = self._tokenizer
        try:
            with trial.one_allowance():
                grammar = self._translators[kind](text)
                trial.validate(grammar)  # Only the tokenizer can tell whether it is right.
            make = partial(LLMatcher, tokenizer, grammar, log_level=0)
            matcher = on_deep_stack(make, len(grammar))
            problem = matcher.get_error()
        except trial.TooHardError:
            raise
        except Exception as error:  # The EBNF reader raises plain Exceptions.
            problem = str(error) or type(error).__name__
        if problem:
            raise OvspecError(
                f"The {kind} is not usable ({' '.join(problem.split()):.200}); correct it."
            )
        return Grammar(matcher)


def _from_schema(text: str) -> str:
    given = json.loads(text)
    schema, unenforced = enforceable(given if isinstance(given, dict) else {"allOf": [given]})
    if unenforced:
        warn_of_unenforced("the json_schema", unenforced)
    return LLMatcher.grammar_from_json_schema(with_options(schema))


_TAG_SETTINGS = ("structural_tags_config", "compound_grammar")
_TRANSLATORS: dict[str, Callable[[Any], str]] = {
    "json_schema": _from_schema,
    "regex": LLMatcher.grammar_from_regex,
    "grammar": lambda text: LLMatcher.grammar_from_lark(any_to_lark(text)),
}
