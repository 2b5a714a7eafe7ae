"""/v1/completions"""

from ovspec.server.apis.choices import ChoicesWriter, Names
from ovspec.server.apis.constraints import plain_grammar_of
from ovspec.server.apis.protocol import CompletionBody
from ovspec.server.apis.replies import Json, Piece, ReplyPlan, Token, Writer
from ovspec.server.apis.sampling import generation_config
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.infill import infill_prompt

_USUAL_TOKENS = 16
_NAMES = Names("cmpl", "text_completion", "text_completion")


def plan(model: Model, body: CompletionBody) -> ReplyPlan:
    choices = [_Choice(model, body) for _ in range(body.answers)]
    return written_by(ChoicesWriter(model.name, body, _NAMES, choices), model, body, _USUAL_TOKENS)


def written_by(writer: Writer, model: Model, body: CompletionBody, usual_tokens: int) -> ReplyPlan:
    if body.best_of not in (None, body.n):
        raise ApiError(400, "best_of is not supported; leave it out.", param="best_of")
    config = generation_config(
        model,
        body,
        usual_tokens if body.max_tokens is None else body.max_tokens,
        structured_output_config=plain_grammar_of(body),
        echo=body.echo,
        **{"stop_token_ids": model.end_tokens} if body.suffix else {},
        logprobs=0 if body.logprobs is None else max(1, body.logprobs),
    )
    prompts = [_prompt(model, body, given) for given in body.prompts]
    return ReplyPlan(prompts, config, writer, continues=not body.echo)


def _prompt(model: Model, body: CompletionBody, given: str | list[int]) -> list[int]:
    if body.suffix:
        if body.echo or not isinstance(given, str):
            raise ApiError(400, "suffix needs a prompt in text, and no echo.", param="suffix")
        added = model.processor.text_tokenizer.added
        given = infill_prompt(given, body.suffix, added)
    ids = model.tokens(given) if isinstance(given, str) else given
    text.check_length(len(ids), model.context)
    text.check_ids(ids, model.vocab_size)
    return ids


class _Choice:
    def __init__(self, model: Model, body: CompletionBody) -> None:
        self._name_of, self._body = model.vocabulary.name_of, body
        self._tokens: list[Token] = []
        self._offsets = [0]  # of each token in the text, and of the end
        self._tail = ""
        self._finish: str | None = None

    def add(self, piece: Piece) -> Json:
        first = len(self._tokens)
        self._tokens += piece.tokens
        for token in piece.tokens:
            self._offsets.append(self._offsets[-1] + len(token.text))
        self._tail, self._finish = piece.tail, piece.finish
        return self._from(first) if self._body.stream else {}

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
