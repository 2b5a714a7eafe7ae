"""Embeddings in OpenAI's words and in Ollama's, and reranking in Jina's and Cohere's."""

import base64
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator, Field

from ovspec.server.apis.replies import Json
from ovspec.server.apis.validation import ModelRequest, items
from ovspec.server.encoders import Encoder
from ovspec.server.errors import ApiError
from ovspec_pipelines.inputs.text import LONG_TEXT

MAX_TEXTS = 2048
MAX_QUERY_CHARACTERS = 32_768  # A query is tokenised again for each document.


def _as_texts(given: Any) -> Any:
    if isinstance(given, list) and given and isinstance(given[0], int | list):
        raise ValueError(
            "Token ids would be another tokenizer's; send text, which LangChain's "
            "OpenAIEmbeddings does with check_embedding_ctx_length=False"
        )
    return [given] if isinstance(given, str) else given


_Text = Annotated[str, Field(max_length=LONG_TEXT)]
_Texts = Annotated[list[_Text], items(MAX_TEXTS), BeforeValidator(_as_texts)]
_Document = Annotated[
    _Text, BeforeValidator(lambda each: each.get("text") if isinstance(each, dict) else each)
]


class EmbeddingsBody(ModelRequest):
    input: _Texts
    encoding_format: Literal["float", "base64"] = "float"
    dimensions: int | None = None
    truncate: bool = False
    user: Any = None  # Nothing is kept from one request to the next, so there are no tenants.


class OllamaEmbedBody(ModelRequest):
    input: _Texts = []
    dimensions: int | None = None
    truncate: bool = True
    keep_alive: Any = None


class OllamaPromptBody(ModelRequest):
    prompt: _Text
    keep_alive: Any = None


class RerankBody(ModelRequest):
    query: str = Field(max_length=MAX_QUERY_CHARACTERS)
    documents: Annotated[list[_Document], items(MAX_TEXTS)]
    top_n: int | None = Field(None, ge=1)
    return_documents: bool = False
    truncate: bool = True


def embed(encoder: Encoder, body: EmbeddingsBody) -> Json:
    if not body.input:
        raise ApiError(400, "input is empty; give a text or a list of texts.", param="input")
    _check_dimensions(encoder, body.dimensions)
    vectors, tokens = encoder.embed(body.input, truncate=body.truncate)
    is_packed = body.encoding_format == "base64"
    values = (base64.b64encode(v.tobytes()).decode() if is_packed else v.tolist() for v in vectors)
    return {
        "object": "list",
        "data": [{"object": "embedding", "index": i, "embedding": v} for i, v in enumerate(values)],
        "model": encoder.name,
        "usage": {"prompt_tokens": tokens, "total_tokens": tokens},
    }


def ollama_embed(encoder: Encoder, body: OllamaEmbedBody) -> Json:
    """Ollama gives unit vectors here, whatever the model."""
    _check_dimensions(encoder, body.dimensions)
    vectors, tokens = encoder.embed(body.input, truncate=body.truncate)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-12)
    return {"model": encoder.name, "embeddings": vectors.tolist(), "prompt_eval_count": tokens}


def ollama_embed_one(encoder: Encoder, body: OllamaPromptBody) -> Json:
    return {"embedding": encoder.embed([body.prompt], truncate=True)[0][0].tolist()}


def rerank(encoder: Encoder, body: RerankBody) -> Json:
    scores, tokens = encoder.rerank(body.query, body.documents, truncate=body.truncate)
    results: list[Json] = [
        {"index": index, "relevance_score": scores[index]}
        | ({"document": {"text": body.documents[index]}} if body.return_documents else {})
        for index in sorted(range(len(scores)), key=lambda index: -scores[index])[: body.top_n]
    ]
    usage = {"prompt_tokens": tokens, "total_tokens": tokens}
    return {"object": "list", "model": encoder.name, "results": results, "usage": usage}


def _check_dimensions(encoder: Encoder, dimensions: int | None) -> None:
    """Only a model that was trained for it has vectors that can be cut, and no file says so."""
    if dimensions not in (None, 0, width := encoder.spec.bert.hidden_size):
        problem = f"This model's embeddings have {width} dimensions; leave dimensions out."
        raise ApiError(400, problem, param="dimensions")
