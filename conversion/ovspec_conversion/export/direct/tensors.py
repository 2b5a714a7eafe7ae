"""A dense model's tensors under transformers' plain names, checked against its config."""

from collections.abc import Sequence

import numpy as np

from ovspec_conversion.export.extract_text import plain_names
from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.specs.head import Weight
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.lora import Lora

EMBEDDING, FINAL_NORM, OUTPUT = "model.embed_tokens", "model.norm", "lm_head"


class Tensors:
    """Each tensor is read when it is asked for, has the adapters merged in, and is not kept."""

    def __init__(
        self, checkpoint: Checkpoint, spec: DecoderSpec, loras: Sequence[Lora], half: bool = True
    ) -> None:
        """`half` says that the matrices must fit float16."""
        self.checkpoint, self._names = checkpoint, plain_names(checkpoint)
        self._may_be_tied, self._half = spec.tied, half
        table = spec.vocab_size, spec.hidden_size
        wanted: dict[str, tuple[int, ...]] = {EMBEDDING: table, FINAL_NORM: table[1:]}
        wanted |= {OUTPUT: table} if not spec.tied or f"{OUTPUT}.weight" in self else {}
        for layer in range(len(spec.layers)):
            wanted |= {f"model.layers.{layer}.{n}": s for n, s in spec.layer_shapes().items()}
        for module, shape in wanted.items():
            self._check(f"{module}.weight", shape)
            if f"{module}.bias" in self:
                self._check(f"{module}.bias", shape[:1])
        for lora in loras:
            lora.check_fits({name.removeprefix("model."): s for name, s in wanted.items()})
        self._updates = [lora.updates() for lora in loras]

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> Weight:
        tensor = self.checkpoint[self._names[name]]
        module = name.removeprefix("model.").removesuffix(".weight")
        for down, up in (updates[module] for updates in self._updates if module in updates):
            tensor = tensor.astype(np.float32) + up @ down
        return self.checkpoint.checked(name, tensor, half=self._half and tensor.ndim > 1)

    def is_tied(self) -> bool:
        """Some checkpoints of tied models store the table twice."""
        output, embedding = f"{OUTPUT}.weight", f"{EMBEDDING}.weight"
        return self._may_be_tied and (
            output not in self or np.array_equal(self[output], self[embedding])
        )

    def _check(self, name: str, shape: tuple[int, ...]) -> None:
        found = self.checkpoint.shapes[self._names[name]] if name in self else None
        if found != shape:
            problem = f"has {name} as {list(found)}" if found else f"has no {name}"
            raise OvspecError(
                f"{self.checkpoint.folder} {problem}, where its config calls for {list(shape)}; "
                "get a whole copy of one checkpoint."
            )
