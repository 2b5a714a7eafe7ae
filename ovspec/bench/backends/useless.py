"""A head that costs as much as a real one, and is as sure of itself, but is never right."""

import shutil
from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.drafts.stored_ir import read_head_ir
from ovspec_conversion.graph.ports import D2T
from ovspec_conversion.specs.methods import EAGLE3
from ovspec_conversion.storage import cache
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import atomic_directory
from ovspec_conversion.storage.ir import MODEL, read_ir


def scrambled(head: Path) -> Path:
    """The IR of a head whose outputs stand for other tokens than they should."""

    if read_head_ir(head)[1].method != EAGLE3:
        raise OvspecError("--useless-head is made from an EAGLE3 head; give one with --draft.")

    def make(output: Path) -> None:
        model = read_ir(head)
        port = model.output(D2T).get_node().input(0)
        offsets = port.get_source_output().get_node().data
        drafts = np.arange(len(offsets))
        wrong = np.random.default_rng(0).permutation(drafts + offsets) - drafts
        port.get_source_output().replace(ops.constant(wrong, name=D2T).output(0))
        with atomic_directory(output) as partial:
            ov.save_model(model, partial / MODEL, compress_to_fp16=False)
            shutil.copyfile(head / "config.json", partial / "config.json")

    return cache.derived("useless", [head], 1, make)
