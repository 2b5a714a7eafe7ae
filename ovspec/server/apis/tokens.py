"""/tokenize and /detokenize, with both llama.cpp's fields and vLLM's."""

from typing import Annotated, Any

from pydantic import Field, StrictInt

from ovspec.server.apis.conversation import prompt_ids
from ovspec.server.apis.protocol import ChatBody
from ovspec.server.apis.replies import MAX_REPLY_ENTRIES, Json
from ovspec.server.apis.validation import ModelRequest, items
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.core.detokenizer import Detokenizer
from ovspec_pipelines.inputs import text

_CHAT_FIELDS = {"messages", "tools", "documents", "chat_template_kwargs", "continue_final_message"}


class TokenizeBody(ModelRequest):
    # llama.cpp's
    content: str | None = Field(None, max_length=text.LONG_TEXT)
    add_special: bool = False
    with_pieces: bool = False
    # vLLM's. `ChatBody` checks the last five.
    prompt: str | None = Field(None, max_length=text.LONG_TEXT)
    add_special_tokens: bool = True
    messages: Any = None
    tools: Any = None
    documents: Any = None
    chat_template_kwargs: Any = None
    continue_final_message: Any = None


class DetokenizeBody(ModelRequest):
    tokens: Annotated[list[StrictInt], items(MAX_REPLY_ENTRIES)]


def tokenize(model: Model, body: TokenizeBody) -> Json:
    encode = model.processor.text_tokenizer.encode
    if body.messages is not None:
        ids = prompt_ids(model, ChatBody.checked(body.model_dump(include=_CHAT_FIELDS)))
    elif body.prompt is not None:
        ids = encode(body.prompt, add_special_tokens=body.add_special_tokens)
    elif body.content is not None:
        ids = encode(body.content, add_special_tokens=body.add_special)
    else:
        raise ApiError(400, "There is no content, prompt or messages; give one.", param="prompt")
    tokens: list[Any] = ids
    if body.with_pieces:
        pieces = {token: {"id": token, "piece": _piece(model, token)} for token in set(ids)}
        tokens = [pieces[token] for token in ids]
    return {"tokens": tokens, "count": len(ids), "max_model_len": model.context}


def detokenize(model: Model, body: DetokenizeBody) -> Json:
    text.check_ids(body.tokens, model.vocab_size)
    decoder = Detokenizer(model.vocabulary, shown=model.vocabulary.special)
    whole = "".join(map(decoder.add, body.tokens)) + decoder.finish()
    return {"content": whole, "prompt": whole}


def _piece(model: Model, token: int) -> str | list[int]:
    """As in llama.cpp, a part of a character is a list of bytes."""
    data = model.vocabulary.bytes_of(token)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return list(data)
