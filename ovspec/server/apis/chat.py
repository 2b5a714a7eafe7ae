"""/v1/chat/completions"""

import secrets
from collections import defaultdict

from ovspec.server.apis.constraints import answer_plan, grammar_of
from ovspec.server.apis.conversation import render_prompt
from ovspec.server.apis.protocol import ChatBody
from ovspec.server.apis.replies import Json, ReplyPlan, Token
from ovspec.server.apis.sampling import generation_config
from ovspec.server.model import Model
from ovspec_pipelines.chat.events import Arguments, CallStart, Text
from ovspec_pipelines.chat.output_parser import OutputParser
from ovspec_pipelines.core.detokenizer import Detokenizer


def plan(model: Model, body: ChatBody) -> ReplyPlan:
    prompt, answer = render_prompt(model, body, answer_plan(model, body))
    limits = body.max_completion_tokens, body.max_tokens
    config = generation_config(
        model,
        body,
        structured_output_config=grammar_of(model, answer),
        stop_token_ids=model.end_tokens,
        max_new_tokens=next((limit for limit in limits if limit is not None), model.max_new_tokens),
        logprobs=max(1, body.top_logprobs) if body.logprobs else 0,
    )

    def choice() -> _Choice:
        return _Choice(model, body, OutputParser(model.format, answer))

    return ReplyPlan(
        [prompt],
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
        self._calls: list[tuple[str, str, list[str]]] = []  # id, name, pieces of the arguments
        self._surplus = False  # whether the model has gone on to a call that the request forbids
        self._logprobs: list[Json] = []
        self._finish: str | None = None
        self._greeted = False

    def add(self, tokens: list[Token], tail: str, finish: str | None) -> Json | None:
        delta: Json = {} if self._greeted else {"role": "assistant", "content": ""}
        self._greeted = True
        text = "".join(token.text for token in tokens) + tail
        calls: dict[int, Json] = {}
        for event in self._parser.feed(text, last=finish is not None):
            match event:
                case Text(field, piece):
                    self._texts[field].append(piece)
                    delta[field] = delta.get(field, "") + piece
                case CallStart() if self._calls and not self._body.parallel_tool_calls:
                    self._surplus = True
                case CallStart(name):
                    # Mistral's template refuses any id but nine letters and digits.
                    self._calls.append((secrets.token_hex(5)[:9], name, []))
                    calls[len(self._calls) - 1] = _worded(*self._calls[-1])
                case Arguments(piece) if piece and not self._surplus:
                    self._calls[-1][2].append(piece)
                    call = calls.setdefault(len(self._calls) - 1, {"function": {"arguments": ""}})
                    call["function"]["arguments"] += piece
        if calls:
            delta["tool_calls"] = [{"index": index, **call} for index, call in calls.items()]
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
        message |= {"tool_calls": [_worded(*call) for call in self._calls]} if self._calls else {}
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


def _worded(call_id: str, name: str, pieces: list[str]) -> Json:
    function = {"name": name, "arguments": "".join(pieces)}
    return {"id": call_id, "type": "function", "function": function}
