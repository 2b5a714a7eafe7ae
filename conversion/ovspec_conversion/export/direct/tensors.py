"""A model's tensors by the names that its description uses, checked against that."""

from collections.abc import Iterator, Sequence

import numpy as np

from ovspec_conversion.export.extract_text import plain_names
from ovspec_conversion.specs.decoder import EMBEDDING, OUTPUT, DecoderSpec
from ovspec_conversion.specs.head import Weight
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.lora import Lora

_IN_NO_MODULE = ("A_log", "dt_bias", "expert_bias", "layer_scalar")


class Tensors:
    """Each tensor is read when it is asked for, has the adapters merged in, and is not kept."""

    def __init__(
        self, checkpoint: Checkpoint, spec: DecoderSpec, loras: Sequence[Lora], half: bool = True
    ) -> None:
        """`half` says that the matrices must fit float16."""
        self.checkpoint, self._spec, self._half = checkpoint, spec, half
        self._plain, self.shapes = plain_names(checkpoint), spec.shapes()
        # A weight is one stored tensor, or one for each expert.
        self._weights: dict[str, list[str]] = {}
        self._biases: dict[str, str] = {}
        for module, shape in self.shapes.items():
            name = module if module.endswith(_IN_NO_MODULE) else f"{module}.weight"
            optional = (module == OUTPUT and spec.tied) or module.endswith("layer_scalar")
            if ".experts." in module and not checkpoint.gguf:
                self._weights[module] = self._experts(module)
            elif self._stored(name) or not optional:
                self._weights[module] = [self._checked(name, shape)]
            if self._stored(f"{module}.bias"):
                self._biases[module] = self._checked(f"{module}.bias", shape[:1])
        if checkpoint.gguf:
            used = [name for names in self._weights.values() for name in names]
            checkpoint.gguf.refuse_all_but([*used, *self._biases.values()])
        for lora in loras:
            lora.check_fits({self._adapted(name): shape for name, shape in self.shapes.items()})
        self._updates = [lora.updates() for lora in loras]

    def __contains__(self, module: str) -> bool:
        return module in self._weights

    def __getitem__(self, module: str) -> Weight:
        """A module's weight."""
        first, *others = (self.checkpoint[name] for name in self._weights[module])
        tensor = np.concatenate([first, *others]) if others else first
        if ".experts." in module and tensor.ndim == 3:  # Each expert's gate is above its up.
            halves = np.split(tensor, 2, axis=1) if "down" not in module else [tensor]
            tensor = halves[module.endswith("up_proj")].reshape(self.shapes[module])
        for updates in self._updates:
            if update := updates.get(self._adapted(module)):
                tensor = tensor.astype(np.float32) + update.up @ update.down
        half = self._half and tensor.ndim == 2
        return self.checkpoint.checked(self._weights[module][0], tensor, half=half)

    def bias(self, module: str) -> Weight | None:
        return self.checkpoint[self._biases[module]] if module in self._biases else None

    def in_parts(self, table: str) -> Iterator[Weight]:
        """A few of a table's rows at a time, since it can be half of the model."""
        [name] = self._weights[table]
        for rows in self.checkpoint.in_parts(name):
            yield self.checkpoint.checked(name, rows, half=self._half)

    def is_tied(self) -> bool:
        """Some checkpoints of tied models store the table twice."""
        return self._spec.tied and (
            OUTPUT not in self
            or all(map(np.array_equal, self.in_parts(OUTPUT), self.in_parts(EMBEDDING)))
        )

    def _adapted(self, module: str) -> str:
        return self._spec.spellings(module)[0].removeprefix("model.")

    def _spellings(self, name: str) -> list[str]:
        """A GGUF file is presented under the description's own names."""
        return [name] if self.checkpoint.gguf else self._spec.spellings(name)

    def _stored(self, name: str) -> str | None:
        return next((self._plain[n] for n in self._spellings(name) if n in self._plain), None)

    def _experts(self, module: str) -> list[str]:
        parent, _, role = module.rpartition(".")
        layer = self._spec.layers[int(parent.split(".")[2])]
        count, (rows, inputs) = layer.experts.count if layer.experts else 1, self.shapes[module]
        if self._stored(f"{parent}.down_proj"):  # transformers can also save them stacked.
            stack, rows = (role, rows) if role == "down_proj" else ("gate_up_proj", 2 * rows)
            return [self._checked(f"{parent}.{stack}", (count, rows // count, inputs))]
        own = self._spec.spellings(f"mlp.{role}")[0].rpartition(".")[2]
        shape = rows // count, inputs
        return [self._checked(f"{parent}.{number}.{own}.weight", shape) for number in range(count)]

    def _checked(self, name: str, shape: tuple[int, ...]) -> str:
        """The stored name."""
        stored = self._stored(name)
        if stored and self.checkpoint.shapes[stored] == shape:
            return stored
        if self.checkpoint.gguf:
            raise self.checkpoint.gguf.misfit(name, shape)
        name, found = self._spellings(name)[0], stored and self.checkpoint.shapes[stored]
        problem = f"has {name} as {list(found)}" if found else f"has no {name}"
        raise OvspecError(
            f"{self.checkpoint.folder} {problem}, where its config calls for {list(shape)}; "
            "get a whole copy of one checkpoint."
        )
