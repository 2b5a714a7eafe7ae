"""Tensors, under any dialect's names, to a HeadSpec."""

from itertools import count, takewhile

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.drafts.eagle3.formats.base import Settings, activation_of, positive
from ovspec_conversion.drafts.weight_loader import Store
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.storage.checkpoint import Tensors

TAP_NORM = "fc_norm.{}.weight"
PROJECTION = "lm_head.projection"


def assemble(settings: Settings, tensors: Tensors) -> HeadSpec:
    config, store = settings.config, Store(tensors)
    vocab_size = int(positive(config, "vocab_size"))
    hidden, tap_width = store.size("fc.weight"), store.size("fc.weight", 1)
    embedded = store.size("layers.0.input_layernorm.weight")
    head_dim = store.head_dim(int(positive(config, "num_attention_heads")))
    settings.rope.rates(head_dim)
    for option, name in ("fc_norm", TAP_NORM.format(0)), ("norm_before_fc", "input_norm.weight"):
        if config.get(option) and name not in store.left:
            raise ValueError(f"sets {option} but has no tensor {name}; use its own checkpoint")

    store.left.pop("t2d", None)  # The same information as d2t.
    d2t = _draft_vocabulary(store, vocab_size)
    norms = list(takewhile(store.left.__contains__, map(TAP_NORM.format, count())))
    projected = store.size(PROJECTION, 1) if PROJECTION in store.left else 0
    output_norm = store.take("norm.weight", hidden)

    head = HeadSpec(
        taps_norm=store.maybe("input_norm.weight", tap_width),
        tap_norms=tuple(store.take(name, tap_width // len(norms)) for name in norms),
        fc=store.take("fc.weight", hidden, tap_width),
        fc_bias=store.maybe("fc.bias", hidden),
        embedding=store.embedding(vocab_size, embedded),
        embedding_norm=store.take("layers.0.input_layernorm.weight", embedded),
        layers=tuple(
            store.layer(i, hidden, head_dim, settings.windows, 0 if i else embedded)
            for i in range(store.depth)
        ),
        output_norm=None if settings.last_norm == "unused" else output_norm,
        output=store.maybe("lm_head.weight", len(d2t), hidden),
        output_projection=store.maybe(PROJECTION, hidden, projected),
        d2t=d2t,
        head_dim=head_dim,
        rope=settings.rope,
        norm_eps=positive(config, "rms_norm_eps", 1e-6),
        taps=settings.taps,
        vocab_size=vocab_size,
        trained_for=config.get("target_fingerprint"),
        activation=activation_of(config),
        norm_before_residual=bool(config.get("norm_before_residual")),
        feeds_norm_back=settings.last_norm == "fed back too",
        image_embeddings=bool(config.get("image_embeddings")),
    )
    store.finish("EAGLE3")
    return head


def _draft_vocabulary(store: Store, vocab_size: int) -> NDArray[np.int64]:
    if "d2t" not in store.left:
        if "lm_head.weight" in store.left and store.size("lm_head.weight") != vocab_size:
            raise ValueError(
                f"scores {store.size('lm_head.weight')} of {vocab_size} tokens but has no d2t "
                "table to say which; get a copy that includes d2t"
            )
        return np.zeros(vocab_size, np.int64)
    store.size("d2t")
    offsets = store.left.pop("d2t")[1].astype(np.int64).ravel()
    ids = np.arange(len(offsets)) + offsets
    if ids.min() < 0 or ids.max() >= vocab_size:
        raise ValueError(
            f"has a d2t table that leaves its vocabulary (it gives ids from {ids.min()} to "
            f"{ids.max()}, and there are {vocab_size} tokens); get it again"
        )
    return offsets
