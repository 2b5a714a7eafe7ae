"""What a model is told of each row of a pass: its token or its embedding, and its position."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph.ports import EMBEDDINGS, IMAGE_MASK, LAYER_ROWS
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.core.batch import Floats, SequenceInput
from ovspec_pipelines.runners.inference import infer

Inputs = dict[str, NDArray[Any]]


class InputBuilder:
    def __init__(
        self, model: ov.Model, look_up: ov.Model | None, image_layers: int = 0, ahead: int = 0
    ) -> None:
        """`model` is still stateful. A head's tokens are one `ahead` of its positions."""
        self._axes = len(model.input("position_ids").partial_shape) == 3
        self._image_layers, self._ahead = image_layers, ahead
        self._look_up = None
        if look_up:
            properties = {"INFERENCE_PRECISION_HINT": "f32"}
            self._look_up = core().compile_model(look_up, "CPU", properties).create_infer_request()

    def paged(self, seq_inputs: Sequence[SequenceInput]) -> Inputs:
        inputs = self._rows([(seq_input, slice(0, len(seq_input))) for seq_input in seq_inputs])
        if IMAGE_MASK in inputs:
            inputs[IMAGE_MASK] = inputs[IMAGE_MASK][:, None]
        return inputs

    def stateful(self, seq_input: SequenceInput, rows: slice) -> Inputs:
        """As a batch of one."""
        batch_axes = {LAYER_ROWS: (), "position_ids": (-2,)}
        inputs = self._rows([(seq_input, rows)]).items()
        return {name: np.expand_dims(x, batch_axes.get(name, 0)).copy() for name, x in inputs}

    def _rows(self, parts: Sequence[tuple[SequenceInput, slice]]) -> Inputs:
        ids = np.array(
            [token for seq_input, rows in parts for token in seq_input.tokens()[rows]], np.int64
        )
        if self._axes:
            positions = np.concatenate(
                [_places(seq_input)[:, rows] for seq_input, rows in parts], axis=1
            )
        else:
            positions = np.array([p for c, rows in parts for p in c.positions()[rows]], np.int64)
        if not self._look_up:
            return {"input_ids": ids, "position_ids": positions}

        self._look_up.set_input_tensor(ov.Tensor(ids[None]))
        infer(self._look_up)
        embeddings: Floats = self._look_up.get_output_tensor().data[0]
        width, seen, deeper, at = embeddings.shape[1], np.zeros(len(ids), bool), [], 0
        for seq_input, rows in parts:
            start = seq_input.start + self._ahead
            spans = (
                seq_input.image_spans.within(start + rows.start, start + rows.stop)
                if seq_input.image_spans
                else ()
            )
            for where, features in spans:
                embeddings[at:][where], seen[at:][where] = features[:, :width], True
                deeper.append(features[:, width:])
            at += rows.stop - rows.start

        inputs: Inputs = {EMBEDDINGS: embeddings, "position_ids": positions}
        if layers := self._image_layers:
            added = np.concatenate(deeper or [np.zeros((1, layers * width), np.float32)])
            by_layer = added.reshape(len(added), layers, width).swapaxes(0, 1)
            inputs |= {IMAGE_MASK: seen, LAYER_ROWS: by_layer}
        return inputs


def _places(seq_input: SequenceInput) -> NDArray[np.int64]:
    positions = np.array(seq_input.positions(), np.int64)
    return (
        seq_input.image_spans.places(positions)
        if seq_input.image_spans
        else np.tile(positions, (3, 1))
    )
