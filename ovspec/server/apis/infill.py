"""llama.cpp's /infill, with which editors complete code between a prefix and a suffix."""

from typing import Annotated, Any

from pydantic import Field

from ovspec.server.apis.constraints import plain_grammar_of
from ovspec.server.apis.protocol import Body
from ovspec.server.apis.replies import Json, Piece, ReplyPlan, Usage, Writer
from ovspec.server.apis.sampling import generation_config
from ovspec.server.apis.validation import WireModel, items
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.inputs.infill import infill_prompt, other_files


class Chunk(WireModel):
    filename: str = "tmp"
    text: str


class InfillBody(Body):
    input_prefix: str
    input_suffix: str
    input_extra: Annotated[list[Chunk], items()] = []
    prompt: str = ""  # the cursor's line, up to the cursor
    n_predict: int | None = Field(None, ge=-1)
    n: int = Field(1, ge=1, le=1)
    cache_prompt: Any = None  # Prompts are always cached.


def plan(model: Model, body: InfillBody) -> ReplyPlan:
    added = model.processor.text_tokenizer.added
    prompt = infill_prompt(body.input_prefix + body.prompt, body.input_suffix, added)
    files = other_files([(chunk.filename, chunk.text) for chunk in body.input_extra], added)
    limit = next(
        n for n in (body.n_predict, body.max_tokens, model.max_new_tokens) if n is not None
    )
    config = generation_config(
        model,
        body,
        limit or 1,  # With 0, an editor only has its files read into the cache.
        structured_output_config=plain_grammar_of(body),
        stop_token_ids=model.end_tokens,
    )
    writer = _Writer(model.name, silent=limit == 0)
    return ReplyPlan([model.tokens(files + prompt)], config, writer, continues=True)


class _Writer(Writer):
    def __init__(self, model: str, *, silent: bool) -> None:
        self._silent, self._texts = silent, list[str]()
        self._last: Json = {"index": 0, "content": "", "stop": True, "model": model}

    def add(self, piece: Piece) -> list[Json]:
        if piece.finish:
            reason = "limit" if piece.finish == "length" else "word" if piece.stop_string else "eos"
            self._last |= {"stop_type": reason, "stopping_word": piece.stop_string}
        if self._silent or not piece.text:
            return []
        self._texts.append(piece.text)
        return [{"index": 0, "content": piece.text, "stop": False}]

    def end(self, usage: Usage) -> list[Json]:
        self._last |= {
            "tokens_predicted": 0 if self._silent else usage.generated,
            "tokens_evaluated": usage.prompt,
            "tokens_cached": usage.cached,
            "truncated": False,
            "timings": usage.timings(),
        }
        return [self._last]

    def fail(self, error: ApiError) -> list[Json]:
        return [error.body()]

    def whole(self) -> Json:
        return self._last | {"content": "".join(self._texts)}
