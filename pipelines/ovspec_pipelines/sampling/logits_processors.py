"""What a request's settings do to the target's logits before a token is chosen."""

from math import isfinite

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.config import GenerationConfig
from ovspec_pipelines.core.sequence import Sequence


def highest(logits: Floats) -> float:
    """The highest logit. Raises if any is NaN or plus infinity, since a token chosen from such
    logits would be arbitrary."""
    if not isfinite(top := logits.max()):
        raise OvspecError(
            "The model's logits are not numbers; its files are damaged, or it overflows in this "
            "precision, so convert it again or try exact=True."
        )
    return float(top)


def adjusted(sequence: Sequence, logits: Floats) -> Floats:
    """Applies the penalties, and sets forbidden tokens to minus infinity."""
    highest(logits)
    config, tokens = sequence.config, sequence.tokens
    too_short = len(sequence.token_infos) < config.min_new_tokens
    counted = config.presence_penalty or config.frequency_penalty
    ngram = config.no_repeat_ngram_size if config.no_repeat_ngram_size <= len(tokens) else 0
    shifted = counted or config.logit_bias or config.repetition_penalty != 1
    if not (too_short or shifted or ngram or sequence.grammar):
        return logits

    logits = logits.copy()
    if config.repetition_penalty != 1:
        # Within these bounds no product overflows.
        seen, penalty = (
            np.array(tokens),
            np.float32(np.clip(config.repetition_penalty, 1e-20, 1e20)),
        )
        logits[seen] *= np.where(logits[seen] > 0, 1 / penalty, penalty)
    if counted:
        ids, counts = np.unique(np.array(sequence.generated, np.int64), return_counts=True)
        logits[ids] -= config.presence_penalty + config.frequency_penalty * counts
    if config.logit_bias:
        logits[list(config.logit_bias)] += list(config.logit_bias.values())
    if ngram:
        runs = sliding_window_view(np.array(tokens), ngram)
        logits[runs[(runs[:, :-1] == runs[-1, 1:]).all(axis=1), -1]] = -np.inf
    if too_short:
        logits[[token for token in sequence.stop_ids if token < len(logits)]] = -np.inf
    if sequence.grammar:
        logits[~sequence.grammar.allowed(len(logits))] = -np.inf
    if logits.max() == -np.inf:
        raise OvspecError(
            "The settings forbid every token; relax no_repeat_ngram_size, min_new_tokens or the "
            "structured output."
        )
    return logits


def candidates(config: GenerationConfig, logits: Floats) -> tuple[NDArray[np.intp], Floats]:
    """The tokens that top-k, min-p and top-p allow, and their tempered logits. As in GenAI, top-p
    is a share of the mass that top-k leaves, whatever min-p cuts."""
    with np.errstate(over="ignore"):
        scores = logits - logits.max()
        scores /= np.float32(max(config.temperature, 1e-30))
    floor = np.finfo(np.float32).min
    if 0 < config.top_k < len(scores):
        floor = max(floor, _kth_highest(scores, config.top_k))
    if config.top_p < 1:
        floor = max(floor, _nucleus_floor(scores, floor, config.top_p))
    if config.min_p:
        floor = max(floor, np.float32(np.log(config.min_p)))
    ids = np.flatnonzero(scores >= floor)
    return ids, scores if len(ids) == len(scores) else scores[ids]


def _kth_highest(scores: Floats, k: int) -> np.float32:
    # Partitioning a vocabulary is slow, and its first tokens give a bound that few others pass.
    bound = np.partition(scores[: 64 * k], -k)[-k]
    return np.float32(np.partition(scores[scores >= bound], -k)[-k])


def _nucleus_floor(scores: Floats, floor: np.float32, top_p: float) -> np.float32:
    """The lowest of the fewest scores that hold `top_p` of the mass of those from `floor` up."""
    scores = scores[scores >= floor]
    total = np.exp(scores).sum(dtype=np.float64)
    # Sorting a vocabulary is slow, and the tokens below this cannot hold the remaining mass.
    cutoff = np.log((1 - top_p) * total / len(scores) / 2)
    ranked: Floats = np.sort(scores[scores >= np.float32(cutoff)])[::-1]
    mass = np.exp(ranked).cumsum(dtype=np.float64)
    return np.float32(ranked[np.searchsorted(mass[:-1], top_p * total)])


def log_softmax(logits: Floats) -> Floats:
    shifted = logits - highest(logits)
    shifted -= np.log(np.exp(shifted).sum())
    return np.asarray(shifted)


def top_k(scores: Floats, count: int) -> NDArray[np.intp]:
    """The ids of the `count` highest scores, highest first."""
    count = min(count, len(scores))
    ids = np.argpartition(scores, -count)[len(scores) - count :]
    return ids[np.argsort(-scores[ids], kind="stable")]
