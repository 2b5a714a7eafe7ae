"""Pads a narrow head, since other engines need the hidden state to be as wide as the embedding.

The head is saved with extra channels that are always zero, which are dropped again on reading.
"""

import numpy as np

from ovspec_conversion.specs.head import HeadSpec, Weight

# Each tensor's axis over the hidden state. In Q, K and V the hidden state follows the embedding.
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
    weights = head.weights()
    changed = {name: fitted(weights[name], axis) for name, axis in _AXES.items()}
    changed |= {name: fitted(weights[name], 0) * gain for name in _NORMS if name in weights}
    return head.changed(**changed)


def trimmed(head: HeadSpec) -> HeadSpec:
    """The head without any trailing channels that no matrix writes to."""
    writers = head.fc, head.layers[0].o, head.layers[0].down
    width = head.hidden_size
    while width > 1 and not any(matrix[width - 1].any() for matrix in writers):
        width -= 1
    whole = width == head.hidden_size or head.output is None or head.extra
    return head if whole else resized(head, width)
