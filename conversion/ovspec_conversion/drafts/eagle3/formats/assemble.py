"""Builds a HeadSpec from a head's config and tensors, in any format's names."""

from itertools import count, takewhile

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.drafts.config import HeadConfig, activation_of, positive
from ovspec_conversion.drafts.weight_loader import WeightLoader
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.storage.checkpoint import Tensors

TAP_NORM = "fc_norm.{}.weight"
PROJECTION = "lm_head.projection"


def assemble(head_config: HeadConfig, tensors: Tensors) -> HeadSpec:
    config, loader = head_config.raw, WeightLoader(tensors)
    vocab_size = int(positive(config, "vocab_size"))
    hidden, tap_width = loader.size("fc.weight"), loader.size("fc.weight", 1)
    embedded = loader.size("layers.0.input_layernorm.weight")
    head_dim = loader.head_dim(int(positive(config, "num_attention_heads")))
    head_config.rope.rates(head_dim)
    for option, name in ("fc_norm", TAP_NORM.format(0)), ("norm_before_fc", "input_norm.weight"):
        if config.get(option) and name not in loader.left:
            raise ValueError(f"sets {option} but has no tensor {name}; use its own checkpoint")

    loader.left.pop("t2d", None)  # The same information as d2t.
    d2t = _draft_vocabulary(loader, vocab_size)
    norms = list(takewhile(loader.left.__contains__, map(TAP_NORM.format, count())))
    projected = loader.size(PROJECTION, 1) if PROJECTION in loader.left else 0
    output_norm = loader.take("norm.weight", hidden)

    head = HeadSpec(
        taps_norm=loader.maybe("input_norm.weight", tap_width),
        tap_norms=tuple(loader.take(name, tap_width // len(norms)) for name in norms),
        fc=loader.take("fc.weight", hidden, tap_width),
        fc_bias=loader.maybe("fc.bias", hidden),
        embedding=loader.embedding(vocab_size, embedded),
        embedding_norm=loader.take("layers.0.input_layernorm.weight", embedded),
        layers=tuple(
            loader.layer(i, hidden, head_dim, head_config, 0 if i else embedded)
            for i in range(loader.depth)
        ),
        output_norm=None if head_config.last_norm == "unused" else output_norm,
        output=loader.maybe("lm_head.weight", len(d2t), hidden),
        output_projection=loader.maybe(PROJECTION, hidden, projected),
        d2t=d2t,
        head_dim=head_dim,
        rope=head_config.rope,
        norm_eps=positive(config, "rms_norm_eps", 1e-6),
        taps=head_config.taps,
        vocab_size=vocab_size,
        trained_for=config.get("target_fingerprint"),
        activation=activation_of(config),
        norm_before_residual=bool(config.get("norm_before_residual")),
        feeds_norm_back=head_config.last_norm == "fed back too",
        image_embeddings=bool(config.get("image_embeddings")),
    )
    loader.finish("EAGLE3")
    return head


def _draft_vocabulary(loader: WeightLoader, vocab_size: int) -> NDArray[np.int64]:
    if "d2t" not in loader.left:
        if "lm_head.weight" in loader.left and loader.size("lm_head.weight") != vocab_size:
            raise ValueError(
                f"scores {loader.size('lm_head.weight')} of {vocab_size} tokens but has no d2t "
                "table to say which; get a copy that includes d2t"
            )
        return np.zeros(vocab_size, np.int64)
    loader.size("d2t")
    offsets = loader.left.pop("d2t")[1].astype(np.int64).ravel()
    ids = np.arange(len(offsets)) + offsets
    if ids.min() < 0 or ids.max() >= vocab_size:
        raise ValueError(
            f"has a d2t table that leaves its vocabulary (it gives ids from {ids.min()} to "
            f"{ids.max()}, and there are {vocab_size} tokens); get it again"
        )
    return offsets
