"""Choosing tokens: the target's, which are emitted, and the head's, which are only guesses."""

import numpy as np
from numpy.typing import NDArray

from ovspec_pipelines.config import GenerationConfig
from ovspec_pipelines.runners.base import Floats
from ovspec_pipelines.sequence import Sequence
from ovspec_pipelines.tree import ROOT, Draft


def verify(sequence: Sequence, draft: Draft, logits: Floats) -> list[int]:
    """Extends the sequence as plain decoding would, for as long as the draft saw it coming.

    `logits` has a row for the root and then one for each node. Returns the accepted nodes. Every
    token is the target's own choice, so no draft can change the text or its distribution.
    """
    path: list[int] = []
    node: int | None = ROOT
    while node is not None and not sequence.finished:
        token = choose(sequence, logits[node + 1])
        sequence.append(token)
        node = draft.child(node, token)
        if node is not None:
            path.append(node)
    return path


def choose(sequence: Sequence, logits: Floats) -> int:
    """The sequence's next token: a function of its text, its settings and these logits alone."""
    config = sequence.config
    logits = _penalised(sequence, logits)
    if is_greedy(config):
        return int(logits.argmax())
    ids, scores = _filtered(config, logits)
    # The Gumbel trick, with noise keyed by seed, position and token. Unlike inverting a cumulative
    # sum, it is upset by rounding only when its two best candidates are nearly tied.
    uniform = _uniform((config.rng_seed, len(sequence.tokens)), ids)
    return int(ids[(scores - np.log(-np.log(uniform))).argmax()])


def is_greedy(config: GenerationConfig) -> bool:
    return not config.do_sample or config.temperature == 0


def guesses(
    logits: Floats, target_ids: NDArray[np.int64], count: int, temperature: float
) -> list[tuple[int, float]]:
    """A head's likeliest tokens, as the target's ids, each with its probability."""
    weights = np.exp((logits - logits.max()) / temperature)
    total, best = float(weights.sum()), []
    for _ in range(min(count, len(weights))):  # A few scans are quicker than one partition.
        index = weights.argmax()
        best.append((int(target_ids[index]), float(weights[index]) / total))
        weights[index] = -1
    return best


def _uniform(key: tuple[int, ...], ids: NDArray[np.intp]) -> NDArray[np.float64]:
    """For each id, that entry of the key's SplitMix64 stream, strictly between 0 and 1.

    numpy's generators cannot jump to an entry, and top-k needs a few of a whole vocabulary's.
    """
    seed = np.random.SeedSequence(key).generate_state(1, np.uint64)
    bits = seed + ids.astype(np.uint64) * 0x9E3779B97F4A7C15
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB
    return np.asarray((((bits ^ bits >> 31) >> 12) + 0.5) / 2**52)


def _penalised(sequence: Sequence, logits: Floats) -> Floats:
    config = sequence.config
    too_short = len(sequence.tokens) - sequence.prompt_length < config.min_new_tokens
    counted = config.presence_penalty or config.frequency_penalty
    if not (too_short or counted or config.repetition_penalty != 1):
        return logits
    logits = logits.copy()
    if config.repetition_penalty != 1:
        seen = np.array(sequence.tokens)
        penalty = np.float32(config.repetition_penalty)
        logits[seen] *= np.where(logits[seen] > 0, 1 / penalty, penalty)
    if counted:
        ids, counts = np.unique(np.array(sequence.generated, np.int64), return_counts=True)
        logits[ids] -= config.presence_penalty + config.frequency_penalty * counts
    if too_short:
        logits[[token for token in sequence.stop_ids if token < len(logits)]] = -np.inf
    return logits


def _filtered(config: GenerationConfig, logits: Floats) -> tuple[NDArray[np.intp], Floats]:
    """The tokens that top-k, top-p and min-p allow, in that order, and their tempered logits."""
    with np.errstate(over="ignore"):
        scores = (logits - logits.max()) / np.float32(max(config.temperature, 1e-30))
    floor = np.finfo(np.float32).min
    if 0 < config.top_k < len(scores):
        floor = max(floor, np.partition(scores, -config.top_k)[-config.top_k])
    if config.top_p < 1:
        ranked = np.sort(scores[scores >= floor])[::-1]
        mass = np.exp(ranked).cumsum(dtype=np.float64)
        floor = ranked[np.searchsorted(mass, config.top_p * mass[-1])]
    if config.min_p:
        floor = max(floor, np.log(np.float32(config.min_p)))
    ids = np.flatnonzero(scores >= floor)
    return ids, scores[ids]
