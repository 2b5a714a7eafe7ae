"""Other engines need a head's hidden state to be as wide as its embedding, and ours does not.

So a narrow head is saved for them with channels that are always zero, and read back without those.
"""

from dataclasses import replace

import numpy as np

from ovspec_conversion.head import HeadSpec, Weight

# The axis of each tensor that runs over the hidden state. It comes last in what Q, K and V read.
_AXES = dict.fromkeys(("fc", "o", "down"), 0) | dict.fromkeys(
    ("q", "k", "v", "gate", "up", "output"), 1
)
_NORMS = ("hidden_norm", "mlp_norm", "output_norm")


def resized(head: HeadSpec, width: int) -> HeadSpec:
    """Adds or removes zero channels. `head` must have its output layer."""
    change = width - head.hidden_size

    def fitted(tensor: Weight, axis: int) -> Weight:
        tensor = np.moveaxis(tensor.astype(np.float32), axis, 0)
        zeros = np.zeros((max(change, 0), *tensor.shape[1:]), np.float32)
        return np.moveaxis(np.concatenate([tensor[: len(tensor) + change], zeros]), 0, axis)

    # Zeros lower the mean square, which the norms' weights make up for.
    gain = np.float32((head.hidden_size / width) ** 0.5)
    changed = {name: fitted(getattr(head, name), axis) for name, axis in _AXES.items()}
    changed |= {
        n: fitted(getattr(head, n), 0) * gain for n in _NORMS if getattr(head, n) is not None
    }
    return replace(head, **changed)  # type: ignore[arg-type]


def trimmed(head: HeadSpec) -> HeadSpec:
    """Without the last channels, if nothing ever writes to them."""
    written = np.flatnonzero(head.fc.any(axis=1) | head.o.any(axis=1) | head.down.any(axis=1))
    width = int(written[-1]) + 1 if len(written) else head.hidden_size
    return head if width == head.hidden_size or head.output is None else resized(head, width)
