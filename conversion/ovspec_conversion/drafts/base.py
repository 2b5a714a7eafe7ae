"""What a drafting method's `read` is given, and what it returns."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import openvino as ov

from ovspec_conversion.drafts.config import ConfigOverrides, positive
from ovspec_conversion.drafts.stored_ir import save_head_ir, weight_format_beside
from ovspec_conversion.drafts.weight_loader import WeightLoader
from ovspec_conversion.graph import matching
from ovspec_conversion.graph.builder import Graph, Value
from ovspec_conversion.graph.ports import HIDDEN
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.families import text_config
from ovspec_conversion.specs.head import Weight
from ovspec_conversion.specs.methods import STATED
from ovspec_conversion.specs.target import TargetSpec
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.files import write_json


@dataclass(frozen=True)
class LoadContext:
    folder: Path
    config: dict[str, Any]
    method: str
    overrides: ConfigOverrides
    target: Path  # a checkpoint or IR
    spec: TargetSpec


class DraftSource(Protocol):
    """A draft that has been read and checked, and can be written as IR."""

    @property
    def requirements(self) -> DraftRequirements: ...

    def write(self, target: ov.Model, target_folder: Path, folder: Path) -> None:
        """Writes the draft's IR into the empty `folder`. By now the target is IR too."""


class HeadBuilder(ABC):
    """A draft whose graph we build from its tensors."""

    requirements: DraftRequirements
    output: Weight | None = None  # the output layer; None to use the target's

    def __init__(self, context: LoadContext, prefix: str = "") -> None:
        """A draft that is part of a larger checkpoint has the tensors that start with `prefix`."""
        self.context, self.config = context, text_config(context.config)
        self.loader = WeightLoader(Checkpoint(context.folder).tensors(prefix))
        self.vocab_size = int(positive(self.config, "vocab_size"))
        self.heads = int(positive(self.config, "num_attention_heads"))
        self.norm_eps = positive(self.config, "rms_norm_eps", 1e-6)
        self.d2t = np.zeros(self.vocab_size, np.int64)

    @abstractmethod
    def build(self, graph: Graph, output: Weight) -> tuple[Value, Value]:
        """Returns the logits, and the hidden state that the next draft step reads."""

    def write(self, target: ov.Model, target_folder: Path, folder: Path) -> None:
        graph, output = Graph(weight_format_beside(target), self.norm_eps), self.output
        if output is None:
            ids = self.d2t + np.arange(len(self.d2t)) if len(self.d2t) < self.vocab_size else None
            output = matching.evaluate(matching.output_layer(target).input_value(1), ids)
        logits, state = self.build(graph, output)
        model = graph.model(self.context.method, {"logits": logits, HIDDEN: state}, self.d2t)
        windows = self.context.spec.reached(self.requirements.windows)
        save_head_ir(model, replace(self.requirements, windows=windows), folder)
        write_json(folder / "config.json", self.context.config | {STATED: self.context.method})
