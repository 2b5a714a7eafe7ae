"""Builds a model's per-row inputs for a pass: token ids or embeddings, and positions."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph.ports import EMBEDDINGS, IMAGE_MASK, LAYER_ROWS
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.core.batch import Floats, SequenceInput
from ovspec_pipelines.runners.inference import attach, infer

Inputs = dict[str, NDArray[Any]]


class InputBuilder:
    def __init__(
        self, model: ov.Model, look_up: ov.Model | None, image_layers: int = 0, ahead: int = 0
    ) -> None:
        """`model` is the stateful IR, before paging. `ahead` is how far a row's token is past the
        row's position: 1 for a head, 0 for a target."""
        self._axes = len(model.input("position_ids").partial_shape) == 3
        self._image_layers, self._ahead = image_layers, ahead
        self._look_up = None
        if look_up:
            properties = {"INFERENCE_PRECISION_HINT": "f32"}
            self._look_up = core().compile_model(look_up, "CPU", properties).create_infer_request()
            attach(self._look_up)

    def paged(self, seq_inputs: Sequence[SequenceInput]) -> Inputs:
        inputs = self._rows([(seq_input, slice(0, len(seq_input))) for seq_input in seq_inputs])
        if IMAGE_MASK in inputs:
            inputs[IMAGE_MASK] = inputs[IMAGE_MASK][:, None]
        return inputs

    def stateful(self, seq_input: SequenceInput, rows: slice) -> Inputs:
        """The inputs of a stateful model for some of a sequence's rows, as a batch of one."""
        batch_axes = {LAYER_ROWS: (), "position_ids": (-2,)}
        inputs = self._rows([(seq_input, rows)]).items()
        return {name: np.expand_dims(x, batch_axes.get(name, 0)).copy() for name, x in inputs}

    def _rows(self, parts: Sequence[tuple[SequenceInput, slice]]) -> Inputs:
        ids = np.array(
            [token for seq_input, rows in parts for token in seq_input.tokens()[rows]], np.int64
        )
        if self._axes:
            positions = np.concatenate(
                [_rope_positions(seq_input)[:, rows] for seq_input, rows in parts], axis=1
            )
        else:
            positions = np.array(
                [p for each, rows in parts for p in each.positions()[rows]], np.int64
            )
        if not self._look_up:
            return {"input_ids": ids, "position_ids": positions}

        self._look_up.set_input_tensor(ov.Tensor(ids[None]))
        infer(self._look_up)
        embeddings: Floats = self._look_up.get_output_tensor().data[0]
        width, is_image, layer_features, at = embeddings.shape[1], np.zeros(len(ids), bool), [], 0
        for seq_input, rows in parts:
            start = seq_input.start + self._ahead
            spans = (
                seq_input.image_spans.within(start + rows.start, start + rows.stop)
                if seq_input.image_spans
                else ()
            )
            for where, features in spans:
                embeddings[at:][where], is_image[at:][where] = features[:, :width], True
                layer_features.append(features[:, width:])
            at += rows.stop - rows.start

        inputs: Inputs = {EMBEDDINGS: embeddings, "position_ids": positions}
        if layers := self._image_layers:
            added = np.concatenate(layer_features or [np.zeros((1, layers * width), np.float32)])
            by_layer = added.reshape(len(added), layers, width).swapaxes(0, 1)
            inputs |= {IMAGE_MASK: is_image, LAYER_ROWS: by_layer}
        return inputs


def _rope_positions(seq_input: SequenceInput) -> NDArray[np.int64]:
    positions = np.array(seq_input.positions(), np.int64)
    return (
        seq_input.image_spans.rope_positions(positions)
        if seq_input.image_spans
        else np.tile(positions, (3, 1))
    )
