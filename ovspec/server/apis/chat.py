"""/v1/chat/completions"""

from ovspec.server.apis.answer import Answer, Block
from ovspec.server.apis.choices import ChoicesWriter, Names
from ovspec.server.apis.conversation import prepare
from ovspec.server.apis.protocol import ChatBody
from ovspec.server.apis.replies import Json, Piece, ReplyPlan, Token
from ovspec.server.model import Model

_NAMES = Names("chatcmpl", "chat.completion", "chat.completion.chunk")


def plan(model: Model, body: ChatBody) -> ReplyPlan:
    chat = prepare(model, body)
    answers = (Answer(model.format, chat.answer, body.custom_tools) for _ in range(body.n))
    choices = [_Choice(model, body, answer) for answer in answers]
    reports = {"progress": body.return_progress, "timings": body.return_drafts}
    return chat.written_by(ChoicesWriter(model.name, body, _NAMES, choices, **reports))


class _Choice:
    def __init__(self, model: Model, body: ChatBody, answer: Answer) -> None:
        self._vocabulary, self._body, self._answer = model.vocabulary, body, answer
        self._logprobs: list[Json] = []
        self._calls, self._greeted = 0, False

    def add(self, piece: Piece) -> Json | None:
        delta: Json = {} if self._greeted else {"role": "assistant", "content": ""}
        self._greeted = True
        drafts = []
        for action, block, text, drafter in self._answer.feed(piece):
            if block.kind == "call" and action == "extend":
                delta.setdefault("tool_calls", []).append({"index": self._calls, **_call(block)})
                self._calls += 1
            elif text:
                delta[block.kind] = delta.get(block.kind, "") + text
                drafts.append({"field": block.kind, "text": text, "drafter": drafter})
        logprobs = [self._scored(token) for token in piece.tokens] if self._body.logprobs else []
        self._logprobs += [] if self._body.stream else logprobs
        has_news = delta or logprobs or piece.finish
        more = {"drafts": drafts} if self._body.return_drafts else {}
        return {"delta": delta, **self._ending(logprobs), **more} if has_news else None

    def whole(self) -> Json:
        content = None if self._calls else ""
        message: Json = {"role": "assistant", "content": content, "refusal": None}
        for block in self._answer.blocks:
            if block.kind == "call":
                message.setdefault("tool_calls", []).append(_call(block))
            else:
                message[block.kind] = (message.get(block.kind) or "") + block.text
        return {"message": message, **self._ending(self._logprobs)}

    def _ending(self, logprobs: list[Json]) -> Json:
        scores = {"content": logprobs, "refusal": None} if self._body.logprobs else None
        return {"logprobs": scores, "finish_reason": self._answer.finish}

    def _scored(self, token: Token) -> Json:
        def entry(token: int, logprob: float) -> Json:
            name, data = self._vocabulary.name_of(token), self._vocabulary.bytes_of(token)
            return {"token": name, "logprob": logprob, "bytes": list(data)}

        top = [entry(*pair) for pair in token.top.items()][: self._body.top_logprobs]
        return entry(token.id, token.logprob) | {"top_logprobs": top}


def _call(block: Block) -> Json:
    # Mistral's template refuses any id but nine letters and digits.
    kind, field = ("custom", "input") if block.custom else ("function", "arguments")
    return {"id": block.id[:9], "type": kind, kind: {"name": block.name, field: block.text}}
