"""/v1/completions"""

from typing import Any

from ovspec import StructuredOutputConfig
from ovspec.server.apis.constraints import schema_of
from ovspec.server.apis.protocol import CompletionBody
from ovspec.server.apis.replies import Json, ReplyPlan, Token
from ovspec.server.apis.sampling import generation_config
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.core.detokenizer import Detokenizer
from ovspec_pipelines.inputs import text

_USUAL_TOKENS = 16


def prompts_of(body: CompletionBody) -> list[str | list[int]]:
    prompt: Any = body.prompt
    return (
        [prompt]
        if isinstance(prompt, str) or not prompt or isinstance(prompt[0], int)
        else list(prompt)
    )


def plan(model: Model, body: CompletionBody) -> ReplyPlan:
    for name, given in ("suffix", body.suffix), ("best_of", body.best_of not in (None, body.n)):
        if given:
            raise ApiError(400, f"{name} is not supported; leave it out.", param=name)
    prompts = [model.tokens(p) if isinstance(p, str) else p for p in prompts_of(body)]
    for prompt in prompts:
        text.check_ids(prompt, model.vocab_size)
    schema = schema_of(body)
    structure = None if schema is None else StructuredOutputConfig(json_schema=schema)
    config = generation_config(
        model,
        body,
        structured_output_config=structure,
        max_new_tokens=_USUAL_TOKENS if body.max_tokens is None else body.max_tokens,
        echo=body.echo,
        logprobs=0 if body.logprobs is None else max(1, body.logprobs),
    )
    return ReplyPlan(
        prompts,
        config,
        lambda: _Choice(model, body),
        lambda: Detokenizer(model.vocabulary, model.mark_tokens, continues=not body.echo),
        "cmpl",
        ("text_completion",) * 2,
    )


class _Choice:
    def __init__(self, model: Model, body: CompletionBody) -> None:
        self._name_of, self._body = model.vocabulary.name_of, body
        self._tokens: list[Token] = []
        self._offsets = [0]  # of each token in the text, and of the end
        self._tail = ""
        self._finish: str | None = None

    def add(self, tokens: list[Token], tail: str, finish: str | None) -> Json:
        first = len(self._tokens)
        self._tokens += tokens
        for token in tokens:
            self._offsets.append(self._offsets[-1] + len(token.text))
        self._tail, self._finish = tail, finish
        return self._from(first)

    def whole(self) -> Json:
        return self._from(0)

    def _from(self, first: int) -> Json:
        tokens, wanted, logprobs = self._tokens[first:], self._body.logprobs, None
        if wanted is not None:
            # An echoed prompt's first token has nothing before it, and so no scores.
            tops = [
                dict([*t.top.items()][:wanted]) | {t.id: t.logprob} if t.top else {} for t in tokens
            ]
            logprobs = {
                "tokens": [self._name_of(token.id) for token in tokens],
                "token_logprobs": [token.logprob if token.top else None for token in tokens],
                "top_logprobs": [
                    {self._name_of(i): p for i, p in top.items()} or None for top in tops
                ],
                "text_offset": self._offsets[first:-1],
            }
        text = "".join(token.text for token in tokens) + self._tail
        return {"text": text, "logprobs": logprobs, "finish_reason": self._finish}
