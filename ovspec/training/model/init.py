"""A new head that can already copy from its context.

Much of an answer repeats the prompt or itself. Gradient descent takes millions of tokens to learn
that, but the circuit is simple enough to write down. Position j holds token j in its taps and token
j + 1 in its embedding. So a query made from the newest token can find an earlier position whose
taps hold the same token, and predict that position's embedding.

Half of the attention heads start as that circuit. The others attend to their own position, which is
the only way for the newest token to reach the MLP.
"""

from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from ovspec.training.model import algebra
from ovspec.training.model.teacher import Teacher
from ovspec_conversion.specs.head import HeadSpec, d2t_of
from ovspec_conversion.specs.rope import Rope

_WIDTH = 576  # Hours of text on a CPU do not fill a wider head, and a narrow one drafts sooner.
_HEADS = 4  # transformers needs this to divide the target's width.
# With so large a base, most channels barely rotate and can match tokens at any distance.
_ROPE_THETA = 1e10
_SAMPLE_TOKENS = 30_000

# The attention scores for a position with the same token, for one whose previous token matches too,
# and for the first position, which is the attention sink when nothing matches.
_TOKEN_SCORE, _PAIR_SCORE, _REST_SCORE = 14.0, 7.5, 7.0
_COPY_GAIN = 115.0  # divided by the head size


@dataclass(frozen=True)
class _Codes:
    """Short codes for tokens, each as a matrix to multiply by."""

    token_of_embedding: Tensor
    token_of_taps: Tensor
    previous_of_embedding: Tensor  # A second code, for matching the token before.
    previous_of_taps: Tensor  # the second code of the token before the taps' own
    own_of_taps: Tensor  # the second code of the taps' own token


def init_head(
    teacher: Teacher, width: int = _WIDTH, heads: int = _HEADS, size: int | None = None
) -> HeadSpec:
    """`width` is cut to the target's. `heads` is even and at least 4, and `size` is each one's."""
    tables, ids, importance = teacher.tables, teacher.draft_ids(), teacher.importance
    width = min(width, len(tables.norm))
    size = size or width // (14 * heads) * 16 or width // (2 * heads) * 2

    # Both tables are whitened, and cut to the head's width.
    embedding = tables.embedding()
    from_embedding = algebra.whitening(embedding, importance)[:, :width]
    embedding = embedding @ from_embedding
    rows = tables.output(ids)
    from_output = algebra.whitening(rows, importance[ids])[:, :width]
    rows = rows @ from_output

    scale = teacher.tap_scale()
    examples = [teacher.dataset[i] for i in teacher.dataset.sample(_SAMPLE_TOKENS)]
    taps = torch.cat([teacher.taps_of(e)[e.start :] / scale for e in examples])
    tokens, previous = (
        torch.from_numpy(np.concatenate([e.tokens[e.start - back : -1 - back] for e in examples]))
        for back in (0, 1)
    )
    constant = importance @ embedding / importance.sum()  # Any embedding times this is near 1.
    codes = _codes(taps, embedding - constant, tokens, previous, teacher.frequency, constant, size)

    w = _random_weights(width, heads, size, taps.shape[1])
    first = teacher.taps_of(examples[0])[0] / scale
    as_logits = algebra.moment(rows, embedding[ids], importance[ids])
    reserved = _wire(w, size, codes, taps[:4000], first, constant, as_logits)

    # The target's logits in the same whitened channels give the size of the head's.
    last = torch.cat([teacher.last_of(e)[e.start :] for e in examples[:16]])
    gains = torch.full((width,), 0.5 * _rms(last @ torch.linalg.pinv(from_output).T))
    gains[-reserved:] *= 0.05
    w["output_projection"] = (from_output * gains).T

    _spread(w, size)
    w["fc"] = w["fc"] / scale
    for name in "qkv":
        w[name] = torch.cat([w[name][:, :width] @ from_embedding.T, w[name][:, width:]], 1)
    return HeadSpec.plain(
        **{name: weight.numpy() for name, weight in w.items()},
        **{name: np.ones(width, np.float32) for name in ("hidden_norm", "mlp_norm", "output_norm")},
        embedding_norm=np.ones(len(tables.norm), np.float32),
        d2t=d2t_of(ids.numpy()),
        head_dim=size,
        rope=Rope(_ROPE_THETA),
        norm_eps=tables.norm_eps,
        taps=teacher.taps,
        vocab_size=len(importance),
        trained_for=tables.fingerprint,
    )


def _codes(
    taps: Tensor,
    centred: Tensor,
    tokens: Tensor,
    previous: Tensor,
    frequency: Tensor,
    constant: Tensor,
    size: int,
) -> _Codes:
    """The directions of the embedding that the taps predict best, by reduced-rank regression."""
    weights = frequency[tokens].rsqrt()  # It is the rare tokens that need copying.
    covariance = algebra.moment(taps, taps, weights)
    identity = torch.eye(centred.shape[1])

    def best(wanted: Tensor, count: int) -> tuple[Tensor, Tensor]:
        cross = algebra.moment(taps, wanted, weights)
        fitted = algebra.solve(covariance, cross)
        own = algebra.moment(wanted, wanted, weights)
        sizes, vectors = algebra.axes(own + 0.2 * identity)
        white = vectors / sizes
        chosen = white @ algebra.axes(white.T @ cross.T @ fitted @ white)[1][:, :count]
        chosen /= (chosen.T @ own @ chosen).diagonal().sqrt().clamp(1e-3)
        return chosen, fitted @ chosen

    token, token_of_taps = best(centred[tokens], max(1, size * 3 // 8))
    before, previous_of_taps = best(centred[previous], max(1, size // 4))
    own = algebra.solve(covariance, algebra.moment(taps, centred[tokens] @ before, weights))
    centring = identity - constant.outer(constant)
    return _Codes(centring @ token, token_of_taps, centring @ before, previous_of_taps, own)


def _random_weights(width: int, heads: int, size: int, tap_width: int) -> dict[str, Tensor]:
    mixed, inner = heads * size, width * 8 // 3 // 64 * 64
    shapes = {"fc": (width, tap_width), "o": (width, mixed), "down": (width, inner)}
    shapes |= dict.fromkeys("qkv", (mixed, 2 * width)) | dict.fromkeys(
        ("gate", "up"), (inner, width)
    )
    return {name: torch.randn(shape) * 0.5 / shape[1] ** 0.5 for name, shape in shapes.items()}


def _wire(
    w: dict[str, Tensor],
    size: int,
    codes: _Codes,
    taps: Tensor,
    first: Tensor,
    constant: Tensor,
    as_logits: Tensor,
) -> int:
    """Writes the copying circuit into `w`. Returns how many of the hidden state's last channels
    hold codes."""
    width, heads = len(w["fc"]), len(w["q"]) // size
    stored = torch.cat([codes.own_of_taps, codes.token_of_taps, codes.previous_of_taps], 1).T
    w["fc"] = torch.cat([1.5 * w["fc"][len(stored) :], stored])
    hidden = taps @ w["fc"].T

    # Rows that pick from what Q, K and V read: the embedding, and then the normed hidden state.
    inputs = torch.eye(2 * width)
    embedded, normed = inputs[:width], inputs[width:]
    pair = codes.own_of_taps.shape[1]
    own, token, previous = (normed[-len(stored) :] * _rms(hidden)).tensor_split([pair, -pair])
    hidden, first = (F.rms_norm(x, (width,)) for x in (hidden, w["fc"] @ first))
    is_first = algebra.solve(hidden.T @ hidden / len(hidden), first)
    matches = [
        (codes.token_of_embedding.T @ embedded, token, _TOKEN_SCORE),
        (own, previous, _PAIR_SCORE),
        (constant[None] @ embedded, is_first[None] @ normed / (is_first @ first), _REST_SCORE),
    ]
    queries = torch.cat([q * (score * size**0.5 / len(q)) ** 0.5 for q, _, score in matches])
    keys = torch.cat([k * (score * size**0.5 / len(k)) ** 0.5 for _, k, score in matches])
    slowest = (torch.arange(size) % (size // 2)).argsort(stable=True)[-len(keys) :]

    q, k, v = (w[name].view(heads, size, -1) for name in "qkv")
    o = w["o"].view(width, heads, size)
    v *= 0.2
    for head in range(heads // 2):
        part = slice(head * size, (head + 1) * size)
        q[head] *= 2.1
        k[head] = q[head]
        v[head] += embedded[part]

        copier = head + heads // 2
        q[copier] *= 0.2
        k[copier] *= 0.2
        q[copier, slowest], k[copier, slowest] = queries, keys
        # Skip the first channels, which most tokens share.
        channels = slice(part.start + size // 16, part.stop + size // 16)
        v[copier] += as_logits[channels] @ embedded
        o[:, copier] *= 0.2
        o[channels, copier] += torch.eye(size) * min(1.0, _COPY_GAIN / size)

    # For the next step of drafting, the newest token's code replaces that of the one before.
    v[1, -pair:] = codes.previous_of_embedding.T @ embedded - own
    o[-len(stored) :] = 0
    o[-len(stored) : pair - len(stored), 1, -pair:] = torch.eye(pair)
    return len(stored)


def _spread(w: dict[str, Tensor], size: int) -> None:
    """Rotates the hidden state and the values, so that no weight is too large for int8."""
    width = len(w["fc"])
    turn = algebra.rotation(width)
    values = torch.block_diag(*(algebra.rotation(size) for _ in range(len(w["v"]) // size)))
    w["v"], w["o"] = values @ w["v"], w["o"] @ values.T
    for name in "fc", "o", "output_projection":
        w[name] = turn @ w[name]
    for name in "qkv":
        w[name][:, width:] = w[name][:, width:] @ turn.T


def _rms(x: Tensor) -> float:
    return float(x.square().mean().sqrt())
