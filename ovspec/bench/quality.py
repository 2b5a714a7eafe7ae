"""How far a compressed model's predictions are from the float model's, beside llama.cpp's."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from ovspec import OvspecError, SchedulerConfig
from ovspec.bench.backends import gguf_file, llama_cpp
from ovspec.bench.backends.base import Absent, Setup
from ovspec.bench.prompts import Prompt
from ovspec_conversion import bundle
from ovspec_conversion.export.direct.layerwise import FloatRun
from ovspec_conversion.export.plan import Compression, plan_export
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.files import read_json, writable_cache_folder
from ovspec_conversion.storage.hub import Source, gguf_file_of, locate
from ovspec_conversion.storage.ir import is_ir, is_vlm, main_file
from ovspec_pipelines.core.batch import Floats, SequenceInput
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.processor import InputProcessor
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef, Placement

MAX_TEXT_TOKENS = 256  # Of each prompt, so that a few long ones do not decide the mean.
MAX_TOKENS = 16_384  # The float model's predictions are kept: 4 bytes for each token and word.
_PEERS_KINDS = {4: ("Q4_K_M", "Q4_0"), 8: ("Q8_0",)}
log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class Quality:
    weights: str
    kl: float  # the mean Kullback-Leibler divergence from the float model, in nats
    top_token: float  # the share of positions at which both rank the same token first
    bytes: int
    tokens: int


def original_of(model: Source) -> Source:
    """The float checkpoint that `model` is, or was converted from."""
    folder = locate(model)
    if (folder / bundle.MANIFEST).exists():
        about = read_json(folder / bundle.MANIFEST)["target"]
        if "commit" in about and not about.keys() & {"file", "adapters"}:
            return f"{about['source']}@{about['commit']}"
    elif not is_ir(folder) and not gguf_file_of(folder):
        return model
    raise OvspecError(f"The float model of {model} is unknown; give it, as --quality CHECKPOINT.")


def measure(
    setup: Setup,
    original: Source,
    prompts: list[Prompt],
    against_llama_cpp: bool,
    progress: Callable[[float, str], None],
) -> list[Quality]:
    """Each prompt is scored as plain text, with no chat template."""
    target, texts = setup.target, _texts(setup.target, prompts)
    ours, theirs = read_target(target), read_target(locate(original, check=read_target))
    if (ours.vocab_size, ours.hidden_size) != (theirs.vocab_size, theirs.hidden_size):
        raise OvspecError(f"{original} has other sizes; give this model's own checkpoint.")
    with TemporaryDirectory(dir=writable_cache_folder("quality")) as name:

        @cache
        def floats() -> Path:
            bundle.convert(original, Path(name, "floats"), weights="fp16")
            return Path(name, "floats/target")

        if direct := plan_export(locate(original), Compression("fp16")).direct:
            exact = FloatRun(direct.spec, direct.tensors, texts).logits()
        else:  # Whole, it takes 8 bytes of memory for each parameter.
            exact = logits_of(floats(), place(exact=True), texts)
        expected = list(map(_log_softmax, exact))
        progress(0.6, "Running ovspec")
        weights = main_file(target).with_suffix(".bin")
        rows = [
            _compare("ovspec", weights, expected, logits_of(target, place(setup.device), texts))
        ]
        try:
            for label, file in _peers_files(setup, floats) if against_llama_cpp else ():
                progress(0.8, f"Running {label}")
                rows.append(_compare(label, file, expected, llama_cpp.logits_of(file, texts)))
        except Absent as reason:
            log.warning("llama.cpp is left out: %s.", reason)
    return rows


def logits_of(target: Path, placement: Placement, texts: list[list[int]]) -> Iterator[Floats]:
    """For each text, [tokens, vocabulary]."""
    runner = load_target(ModelRef(target, placement), SchedulerConfig())
    for tokens in texts:
        runner.admit(0, tokens, reuse=False)
        parts, width = [], runner.limits.pass_tokens
        for start in range(0, len(tokens), width):
            known = tokens[start : start + width]
            [output] = runner.forward([SequenceInput(0, start, known, logits=len(known))])
            parts.append(output.logits.copy())
        runner.release(0)
        yield np.concatenate(parts)


def _texts(target: Path, prompts: list[Prompt]) -> list[list[int]]:
    if is_vlm(target):
        raise OvspecError("--quality is measured only on text models; leave it out.")
    longest = min(MAX_TEXT_TOKENS, read_target(target).context)
    tokenizer = InputProcessor(target, text.read_tokenizer(target), longest).text_tokenizer
    texts = [tokenizer.encode(each.text, add_special_tokens=True)[:longest] for each in prompts]
    if all(len(tokens) < 2 for tokens in texts):
        raise OvspecError("The prompts have one token each; give longer ones.")
    if (count := sum(map(len, texts))) > MAX_TOKENS:
        raise OvspecError(
            f"The prompts have {count} tokens, over the limit of {MAX_TOKENS}; lower --per-task."
        )
    return texts


def _peers_files(setup: Setup, floats: Callable[[], Path]) -> Iterator[tuple[str, Path]]:
    """The user's file, or those that llama.cpp rounds from the same floats as ours."""
    llama_cpp.prepare(setup.target)
    if setup.gguf:
        yield f"llama.cpp, {setup.gguf.name}", setup.gguf
        return
    gguf_file.write_floats(floats(), halves := floats() / "f16.gguf")
    for kind in _PEERS_KINDS[gguf_file.bits_of(setup.target)]:
        gguf_file.quantise(halves, file := floats() / "rounded.gguf", kind)
        yield f"llama.cpp, {kind}", file


def _compare(label: str, file: Path, expected: list[Floats], logits: Iterable[Floats]) -> Quality:
    divergences, agreements = [], []
    for wanted, found in zip(expected, map(_log_softmax, logits), strict=True):
        # The first token is the attention's sink. What it predicts is arbitrary, and never used.
        wanted, found = wanted[1:], found[1:]
        divergences += (np.exp(wanted) * (wanted - found)).sum(axis=1).tolist()
        agreements += (wanted.argmax(axis=1) == found.argmax(axis=1)).tolist()
    means = float(np.mean(divergences)), float(np.mean(agreements))
    return Quality(label, *means, file.stat().st_size, len(divergences))


def _log_softmax(logits: Floats) -> Floats:
    shifted: Floats = logits - logits.max(axis=1, keepdims=True)
    shifted -= np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return shifted
