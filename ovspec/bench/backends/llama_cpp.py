"""llama.cpp, through the C interface that llama-cpp-python builds and wraps."""

import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from ovspec import OvspecError
from ovspec.bench.backends.base import Absent, Answer, Answerer, Backend, Options, Question, Setup
from ovspec_conversion.storage.ir import is_vlm
from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.inputs import text

_BATCH = 512


def llama_cpp(setup: Setup) -> list[Backend]:
    prepare(setup.target)
    if setup.temperature or setup.requests > 1:
        raise Absent("it is measured only for one greedy request; leave the other flags out")
    model = setup.gguf
    if model is None:
        from ovspec.bench.backends.gguf_file import gguf_of

        model = gguf_of(setup.target)
    ends = end_tokens(text.read_defaults(setup.target, text.read_tokenizer(setup.target)))
    return [_LlamaCpp(model, set(ends))]


def prepare(target: Path) -> None:
    """Raises Absent if llama.cpp cannot be measured, and otherwise silences it."""
    if is_vlm(target):
        raise Absent("it is measured only on text models")
    if not find_spec("llama_cpp"):
        raise Absent("run `pip install llama-cpp-python`, which builds it for this processor")
    _quieten()


def logits_of(file: Path, texts: list[list[int]]) -> Iterator[Floats]:
    """For each text, [tokens, vocabulary]."""
    import llama_cpp as c

    model, batch = _load(file), c.llama_batch_init(_BATCH, 0, 1)
    vocabulary = c.llama_vocab_n_tokens(c.llama_model_get_vocab(model))
    for tokens in texts:
        context = _context(model, len(tokens), flash=False)
        _decode(context, batch, 0, tokens, len(tokens))
        yield np.ctypeslib.as_array(c.llama_get_logits(context), (len(tokens), vocabulary))
        c.llama_free(context)
    c.llama_batch_free(batch)
    c.llama_model_free(model)


def _load(file: Path) -> Any:
    import llama_cpp as c

    _quieten()
    c.llama_backend_init()
    if not (model := c.llama_model_load_from_file(bytes(file), c.llama_model_default_params())):
        raise OvspecError(f"llama.cpp cannot load {file}; name another file with --gguf.")
    return model


def _context(model: Any, tokens: int, *, flash: bool) -> Any:
    import llama_cpp as c

    options = c.llama_context_default_params()
    options.n_ctx, options.n_batch = tokens, _BATCH
    options.n_threads = options.n_threads_batch = psutil.cpu_count(logical=False)
    # Flash attention is on by default, but slows decoding on some processors.
    options.flash_attn_type = int(flash)
    return c.llama_init_from_model(model, options)


def _decode(context: Any, batch: Any, start: int, new: list[int], wanted: int) -> None:
    """Runs `new` after the first `start` tokens, with logits for the last `wanted`."""
    import llama_cpp as c

    c.llama_memory_seq_rm(c.llama_get_memory(context), 0, start, -1)
    batch.n_tokens = len(new)
    for i, token in enumerate(new):
        batch.token[i], batch.pos[i], batch.logits[i] = token, start + i, i >= len(new) - wanted
        batch.n_seq_id[i], batch.seq_id[i][0] = 1, 0
    if c.llama_decode(context, batch):
        raise RuntimeError("llama.cpp could not decode")


def _quieten() -> None:
    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)


@dataclass(frozen=True)
class _LlamaCpp:
    model: Path
    end_tokens: set[int]
    variants: dict[str, Options] = field(
        default_factory=lambda: {
            "llama.cpp, plain": {"guesses": 0},
            "llama.cpp, flash attention": {"guesses": 0, "flash": True},
            "llama.cpp, lookup": {"guesses": 3},
        }
    )

    def load(self) -> Answerer:
        import llama_cpp as c
        from llama_cpp.llama_speculative import LlamaPromptLookupDecoding

        model = _load(self.model)
        vocabulary = c.llama_vocab_n_tokens(c.llama_model_get_vocab(model))
        batch = c.llama_batch_init(_BATCH, 0, 1)

        def answer(questions: list[Question], settings: Options) -> Answer:
            prompt, guesses = questions[0].tokens, settings["guesses"]
            end = len(prompt) + settings["max_new_tokens"]
            context = _context(model, end + guesses, flash=settings.get("flash", False))
            lookup = LlamaPromptLookupDecoding(max_ngram_size=3, num_pred_tokens=guesses)

            def decode(start: int, new: list[int], wanted: int) -> list[int]:
                """The most probable token after each of the last `wanted` tokens."""
                _decode(context, batch, start, new, wanted)
                rows = (
                    c.llama_get_logits_ith(context, i) for i in range(len(new) - wanted, len(new))
                )
                return [int(np.ctypeslib.as_array(row, (vocabulary,)).argmax()) for row in rows]

            started, tokens, passes = time.perf_counter(), list(prompt), 0
            for start in range(0, len(prompt), _BATCH):
                tokens += decode(
                    start, prompt[start : start + _BATCH], start + _BATCH >= len(prompt)
                )
            first = time.perf_counter()
            while len(tokens) < end and tokens[-1] not in self.end_tokens:
                draft = (
                    lookup(np.array(tokens)).tolist()[: end - len(tokens) - 1] if guesses else []
                )
                chosen = decode(len(tokens) - 1, [tokens[-1], *draft], 1 + len(draft))
                passes += 1
                for token, guess in zip(chosen, [*draft, None], strict=True):
                    tokens.append(token)
                    if token != guess or token in self.end_tokens:
                        break
            seconds = time.perf_counter() - first
            c.llama_free(context)
            return Answer(tokens[len(prompt) :], passes, first - started, seconds)

        return answer
