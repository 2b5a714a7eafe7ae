"""/v1/chat/completions"""

import json
import secrets
from collections import defaultdict

from ovspec.server.apis.conversation import render_prompt
from ovspec.server.apis.protocol import ChatBody
from ovspec.server.apis.replies import Json, ReplyPlan, Token
from ovspec.server.apis.sampling import generation_config
from ovspec.server.model import Model
from ovspec.server.parsers.output_parser import OutputParser
from ovspec.server.parsers.tool_formats import Call
from ovspec_pipelines.core.detokenizer import Detokenizer


def plan(model: Model, body: ChatBody) -> ReplyPlan:
    start, limits = render_prompt(model, body), (body.max_completion_tokens, body.max_tokens)
    config = generation_config(
        model,
        body,
        start.schema,
        max_new_tokens=next((limit for limit in limits if limit is not None), model.max_new_tokens),
        logprobs=max(1, body.top_logprobs) if body.logprobs else 0,
    )

    def choice() -> _Choice:
        return _Choice(model, body, OutputParser(model.format, start.tools, start.state))

    return ReplyPlan(
        [start.tokens],
        config,
        choice,
        lambda: Detokenizer(model.vocabulary, model.mark_tokens),
        "chatcmpl",
        ("chat.completion", "chat.completion.chunk"),
    )


class _Choice:
    def __init__(self, model: Model, body: ChatBody, parser: OutputParser) -> None:
        self._vocabulary, self._body, self._parser = model.vocabulary, body, parser
        self._texts: dict[str, list[str]] = defaultdict(list)
        self._calls: list[Json] = []
        self._logprobs: list[Json] = []
        self._finish: str | None = None
        self._greeted = False

    def add(self, tokens: list[Token], tail: str, finish: str | None) -> Json | None:
        delta: Json = {} if self._greeted else {"role": "assistant", "content": ""}
        self._greeted = True
        text = "".join(token.text for token in tokens) + tail
        for piece in self._parser.feed(text, last=finish is not None):
            if not isinstance(piece, Call):
                self._texts[piece.field].append(piece.text)
                delta[piece.field] = delta.get(piece.field, "") + piece.text
            elif self._body.parallel_tool_calls or not self._calls:
                self._calls.append(call := _worded(piece))
                delta.setdefault("tool_calls", []).append({"index": len(self._calls) - 1, **call})
        logprobs = [self._scored(token) for token in tokens] if self._body.logprobs else []
        self._logprobs += logprobs
        self._finish = "tool_calls" if finish == "stop" and self._calls else finish
        return {"delta": delta, **self._ending(logprobs)} if delta or logprobs or finish else None

    def whole(self) -> Json:
        message: Json = {
            "role": "assistant",
            "content": None if self._calls else "",
            "refusal": None,
        }
        message |= {field: "".join(parts) for field, parts in self._texts.items()}
        message |= {"tool_calls": self._calls} if self._calls else {}
        return {"message": message, **self._ending(self._logprobs)}

    def _ending(self, logprobs: list[Json]) -> Json:
        scores = {"content": logprobs, "refusal": None} if self._body.logprobs else None
        return {"logprobs": scores, "finish_reason": self._finish}

    def _scored(self, token: Token) -> Json:
        def entry(token: int, logprob: float) -> Json:
            name, data = self._vocabulary.name_of(token), self._vocabulary.bytes_of(token)
            return {"token": name, "logprob": logprob, "bytes": list(data)}

        top = [entry(*pair) for pair in token.top.items()][: self._body.top_logprobs]
        return entry(token.id, token.logprob) | {"top_logprobs": top}


def _worded(call: Call) -> Json:
    function = {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)}
    # Mistral's template refuses any id but nine letters and digits.
    return {"id": secrets.token_hex(5)[:9], "type": "function", "function": function}
