"""Embedding models and rerankers, which run on GenAI's own pipelines."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from openvino_genai import TextEmbeddingPipeline, TextRerankPipeline

from ovspec.server.errors import ApiError
from ovspec_conversion.export.tokenizer import load_tokenizer
from ovspec_conversion.specs.encoder import read_encoder

_BATCH_TOKENS, _BATCH_TEXTS = 4096, 64
_POOLINGS = {"cls": "CLS", "mean": "MEAN", "lasttoken": "LAST_TOKEN"}


class Encoder:
    """One thread at a time may use it."""

    def __init__(self, name: str, folder: Path, device: str, properties: Mapping[str, str]) -> None:
        self.name, self.spec, self._tokenizer = name, read_encoder(folder), load_tokenizer(folder)
        # In bf16, a text's result would depend on the processor.
        given = {"INFERENCE_PRECISION_HINT": "f32"} if device == "CPU" else {}
        # Without mapping, a file that is overwritten cannot change a running model.
        given |= {"ENABLE_MMAP": "NO", **properties}
        common = {"max_length": self.spec.max_tokens, "padding_side": "right"}
        if self.spec.kind == "rerank":
            config = TextRerankPipeline.Config(top_n=_BATCH_TEXTS, **common)
            self._pipe = TextRerankPipeline(folder, device, config, **given)
        else:
            pooling = getattr(TextEmbeddingPipeline.PoolingType, _POOLINGS[self.spec.pooling])
            config = TextEmbeddingPipeline.Config(
                pooling_type=pooling, normalize=self.spec.normalize, **common
            )
            self._pipe = TextEmbeddingPipeline(folder, device, config, **given)

    def embed(self, texts: list[str], *, truncate: bool) -> tuple[NDArray[np.float32], int]:
        """Returns [texts, width], and the count of their tokens."""
        texts = [self._prepared(self.spec.prompt + text) for text in texts]
        lengths = self._lengths(texts, None, truncate)
        vectors = np.empty((len(texts), self.spec.bert.hidden_size), np.float32)
        for batch in _batches(lengths):
            vectors[batch] = self._pipe.embed_documents([texts[i] for i in batch])
        return vectors, sum(lengths)

    def rerank(self, query: str, texts: list[str], *, truncate: bool) -> tuple[list[float], int]:
        """Returns each text's score from 0 to 1, and the count of the tokens."""
        query, texts = self._prepared(self.spec.prompt + query), list(map(self._prepared, texts))
        if (count := len(self._tokenizer.encode(query))) >= self.spec.max_tokens:
            raise self._too_long("The query", count, "shorten it")
        lengths, scores = self._lengths(texts, query, truncate), [0.0] * len(texts)
        for batch in _batches(lengths):
            for place, score in self._pipe.rerank(query, [texts[i] for i in batch]):
                scores[batch[place]] = score
        return scores, sum(lengths)

    def _prepared(self, text: str) -> str:
        return text.lower() if self.spec.lower_case else text

    def _lengths(self, texts: list[str], query: str | None, truncate: bool) -> list[int]:
        lengths = []
        for number, text in enumerate(texts):
            # Unlike `encode`, this lets other threads run.
            [encoded] = self._tokenizer.encode_batch_fast(
                [text if query is None else (query, text)]
            )
            if len(encoded) > self.spec.max_tokens and not truncate:
                cure = "split it, or set truncate to true to use only its start"
                raise self._too_long(f"Text {number}", len(encoded), cure)
            lengths.append(min(len(encoded), self.spec.max_tokens))
        return lengths

    def _too_long(self, what: str, tokens: int, cure: str) -> ApiError:
        return ApiError(
            400,
            f"This model's maximum context length is {self.spec.max_tokens} tokens. "
            f"{what} has {tokens}; {cure}.",
            code="context_length_exceeded",
        )


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """The numbers of texts of like lengths, so that little of a batch is padding."""
    left = sorted(range(len(lengths)), key=lambda number: -lengths[number])
    while left:
        size = min(max(1, _BATCH_TOKENS // max(1, lengths[left[0]])), _BATCH_TEXTS)
        yield left[:size]
        del left[:size]
