"""Structured output, through llguidance."""

import json
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Self

import numpy as np
from llguidance import LLMatcher, LLTokenizer
from llguidance.gbnf_to_lark import any_to_lark
from numpy.typing import NDArray

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core.config import StructuredOutputConfig
from ovspec_pipelines.core.grammar import trial
from ovspec_pipelines.core.grammar.deep_stack import on_deep_stack
from ovspec_pipelines.core.grammar.escapes import EscapingMatcher, Spellings, mask_of, twin_of
from ovspec_pipelines.core.grammar.json_schema import (
    UnenforceableError,
    enforceable,
    warn_of_unenforced,
    with_options,
)


class Grammar:
    """One sequence's place in a grammar. Verification visits only accepted tokens, in order, so
    the matcher never has to roll back."""

    def __init__(self, matcher: LLMatcher, escaping: EscapingMatcher | None = None) -> None:
        """`escaping` drives the matcher, if the grammar has JSON."""
        self._matcher, self._escaping = matcher, escaping

    def allowed(self, vocab_size: int) -> NDArray[np.bool_]:
        mask = self._escaping.allowed() if self._escaping else mask_of(self._matcher)
        self._check()
        return np.pad(mask[:vocab_size], (0, max(0, vocab_size - len(mask))))

    def advance(self, token: int) -> bool:
        """Returns whether the text is now whole and can go no further."""
        (self._escaping.advance if self._escaping else self._matcher.consume_token)(token)
        self._check()
        return self._matcher.is_stopped()

    def fork(self) -> Self:
        matcher = self._matcher.deep_copy()
        return type(self)(matcher, self._escaping and self._escaping.fork(matcher))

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
        tags_to_lark: Callable[..., str] | None = None,
    ) -> None:
        self._path = folder / "tokenizer.json"
        # Read now and parsed at the first use, by when the folder may have changed or gone.
        self._json = self._path.read_bytes() if self._path.is_file() else b""
        self._vocab_size, self._end_tokens = vocab_size, end_tokens
        self._translators = dict(_TRANSLATORS)
        if tags_to_lark:
            self._translators |= dict.fromkeys(_TAG_SETTINGS, tags_to_lark)

    @cached_property
    def _tokenizer(self) -> LLTokenizer:
        try:
            text = self._json.decode("utf-8-sig")
            return LLTokenizer(text, self._vocab_size, self._end_tokens or None)
        except ValueError:
            raise OvspecError(
                f"Structured output needs {self._path}, which is missing or damaged; "
                "copy it from the model's checkpoint."
            ) from None

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(self._tokenizer)

    def compile(self, config: StructuredOutputConfig) -> Grammar:
        given = {name: text for name, text in vars(config).items() if text is not None}
        strict = given.pop("strict")
        if len(given) != 1:
            raise OvspecError(
                f"StructuredOutputConfig has {len(given)} of json_schema, regex, grammar and "
                "structural_tags_config; set one."
            )
        [(kind, text)] = given.items()
        make = partial(LLMatcher, self._tokenizer, log_level=0)
        try:
            with trial.one_allowance():
                grammar = self._translators[kind](text, strict=strict)
                trial.validate(grammar)  # Only the tokenizer can tell whether it is right.
            sources = filter(None, [grammar, twin_of(grammar)])
            matcher, *twins = on_deep_stack(lambda: list(map(make, sources)), len(grammar))
            problem = matcher.get_error() or "".join(twin.get_error() for twin in twins)
        except trial.TooHardError:
            raise
        except UnenforceableError as error:
            raise OvspecError(
                f"Part of the {kind} cannot be enforced ({error.reasons}); remove it, or set "
                "strict=False for best effort."
            ) from None
        except Exception as error:  # The EBNF reader raises plain Exceptions.
            problem = str(error) or type(error).__name__
        if problem:
            raise OvspecError(
                f"The {kind} is not usable ({' '.join(problem.split()):.200}); correct it."
            )
        return Grammar(
            matcher, EscapingMatcher(matcher, twins[0], self._spellings) if twins else None
        )


def _from_schema(text: str, *, strict: bool) -> str:
    given = json.loads(text)
    given = given if isinstance(given, dict) else {"allOf": [given]}
    schema, unenforced = enforceable(given, strict=strict)
    if unenforced:
        warn_of_unenforced("the json_schema", unenforced)
    return f"start: %json {with_options(schema)}"


# llguidance takes Lark source as it is.
_TAG_SETTINGS = ("structural_tags_config", "compound_grammar")
_TRANSLATORS: dict[str, Callable[..., str]] = {
    "json_schema": _from_schema,
    "regex": lambda text, **_: LLMatcher.grammar_from_regex(text),
    "grammar": lambda text, **_: any_to_lark(text),
}
