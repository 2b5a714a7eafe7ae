"""Choosing tokens: the target's, which are emitted, and the head's, which are only guesses."""

import numpy as np
from numpy.typing import NDArray

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.sequence import Sequence, TokenInfo
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.sampling import logits_processors

# A head's distribution is about as sharp as the target's at this temperature.
_HEAD_TEMPERATURE = 0.7
_SURENESS = 0.85  # how often a head that knows the noise ranks the target's sample in its top-k
# Random bits below 2^64 - 2^56 give Gumbel noise under 6, so such a token cannot close a gap of 6.
_LONG_SHOT, _LUCKY = 6.0, np.uint64(2**64 - 2**56)


def verify(sequence: Sequence, draft: Draft, logits: Floats) -> list[int]:
    """Extends the sequence as plain decoding would, for as long as the draft holds each new token.

    `logits` has a row for the root and then one for each node. Returns the accepted nodes, which
    hold all the new tokens except the last. Every token is the target's own choice, so no draft can
    change the text or its distribution.
    """
    config, path, node = sequence.config, list[int](), ROOT
    # As in GenAI, greedy tokens score 0 unless log-probabilities are asked for.
    scored = sequence.needs_scores and (config.logprobs or config.do_sample)
    while True:
        row = logits[node + 1]
        token = choose(sequence, row)
        child = draft.child(node, token)
        info = (
            describe(logits_processors.log_softmax(row), token, config.logprobs)
            if scored
            else TokenInfo()
        )
        sequence.append(
            token, info if child is None else info._replace(drafter=draft.drafters[child])
        )
        if child is None or sequence.finished:
            return path
        path.append(node := child)


def choose(sequence: Sequence, logits: Floats) -> int:
    """The sequence's next token: a function of its text, its settings and these logits alone."""
    config = sequence.config
    logits = logits_processors.adjusted(sequence, logits)
    if not config.is_multinomial():
        return int(logits.argmax())
    ids, scores = logits_processors.candidates(config, logits)
    # The Gumbel-max trick, with noise keyed by seed, sample, position and token. Unlike inverting a
    # cumulative sum, it is sensitive to rounding only when the two best candidates nearly tie.
    bits = _bits(sequence, len(sequence.tokens), ids)
    # Logarithms are slow, so compute noise only for tokens that might beat the top one, whose score
    # is 0.
    bar = _gumbel(bits[[scores.argmax()]])[0]
    hopeful = np.flatnonzero((scores > bar - _LONG_SHOT) | (bits > _LUCKY))
    return int(ids[hopeful[(scores[hopeful] + _gumbel(bits[hopeful])).argmax()]])


def describe(logprobs: Floats, token: int, alternatives: int) -> TokenInfo:
    """`logprobs` are the model's own, before any setting has changed them."""
    top = logits_processors.top_k(logprobs, alternatives).tolist() if alternatives else []
    return TokenInfo(float(logprobs[token]), tuple((i, float(logprobs[i])) for i in top))


def score_prompt(sequence: Sequence, start: int, logits: Floats) -> None:
    """Records the log-probabilities of prompt tokens. `logits` starts at position `start`."""
    end = min(start + len(logits) + 1, sequence.prompt_length)
    for position in range(len(sequence.prompt_infos), end):
        logprobs = logits_processors.log_softmax(logits[position - 1 - start])
        info = describe(logprobs, sequence.tokens[position], sequence.config.logprobs)
        sequence.prompt_infos.append(info)


def guesses(
    sequence: Sequence, position: int, ids: NDArray[np.int32], probs: Floats, count: int
) -> list[tuple[int, float]]:
    """The `count` best of a head's top-k tokens for a position, with calibrated probabilities.

    The noise that will choose the target's sample is already known, so it steers the draft too.
    """
    if sequence.config.is_multinomial():
        temperature = max(sequence.config.temperature, 0.1)
        scores = np.log(probs + 1e-30) * (_HEAD_TEMPERATURE / temperature)
        scores = scores + _gumbel(_bits(sequence, position, ids))
        order, weights = (-scores).argsort(), np.exp(scores - scores.max())
        ids, probs = ids[order], (weights * (_SURENESS * probs.sum() / weights.sum()))[order]
    pairs = zip(ids[:count].tolist(), probs[:count].tolist(), strict=True)
    return [(token, _calibrate(prob)) for token, prob in pairs]


def _calibrate(prob: float) -> float:
    """Heads are overconfident on unfamiliar text: a third of the tokens given 0.5 are accepted, and
    three quarters of those given 0.97."""
    right, wrong = prob**0.62, max(1.001 - prob, 0) ** 0.62
    return float(right / (right + 2.2 * wrong))


def _bits(sequence: Sequence, position: int, ids: NDArray[np.integer]) -> NDArray[np.uint64]:
    """Random bits for each token: entry `id` of a SplitMix64 stream, less the final xor-shift,
    which `_gumbel` applies.

    numpy's generators cannot jump to an entry, and top-k needs only a few entries of a
    vocabulary's.
    """
    key = (sequence.sample, position, sequence.config.rng_seed)
    bits = ids.astype(np.uint64)
    bits *= 0x9E3779B97F4A7C15
    bits += np.random.SeedSequence(key).generate_state(1, np.uint64)
    shifted = np.empty_like(bits)
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
        bits ^= np.right_shift(bits, shift, out=shifted)
        bits *= factor
    return bits


def _gumbel(bits: NDArray[np.uint64]) -> NDArray[np.float64]:
    uniform = (((bits ^ bits >> 31) >> 12) + 0.5) / 2**52  # strictly between 0 and 1
    return np.asarray(-np.log(-np.log(uniform)))
