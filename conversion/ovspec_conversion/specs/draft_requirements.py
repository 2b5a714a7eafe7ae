"""What a draft asks of its target, and whether a target has it."""

from dataclasses import dataclass

from ovspec_conversion.specs.methods import EAGLE3
from ovspec_conversion.specs.target import TargetSpec
from ovspec_conversion.storage.errors import OvspecError


@dataclass(frozen=True)
class DraftRequirements:
    """The field names are stored in every converted draft, and must not change."""

    taps: tuple[int, ...] | None  # the layers whose inputs are read; None for the usual three
    tap_width: int  # the width of all taps together, or of the last state; 0 if neither is read
    vocab_size: int
    embedding_width: int | None  # None if the head has an embedding of its own
    output_width: int | None = None  # None if it has an output layer of its own
    windows: tuple[int, ...] = ()  # the sliding window of each of the head's layers, if any has one
    image_embeddings: bool = False  # whether it reads image embeddings, not the placeholder token's
    method: str = EAGLE3
    last_state: bool = False  # whether it reads the final norm's output in place of taps
    cached_layers: tuple[int, ...] = ()  # the target's layers whose keys and values it also reads
    block: int = 0  # the rows of a block, if the head drafts a whole block in one call
    mask_token: int = 0  # the token in every row of a block except the first

    def taps_in(self, target: TargetSpec, head: str) -> tuple[int, ...]:
        """The layers to tap. Refuses a target that the head cannot have been made for."""
        taps = () if self.last_state or not self.tap_width else self.taps or target.default_taps
        sizes = {
            "a vocabulary of": (self.vocab_size, target.vocab_size),
            "an embedding of width": (self.embedding_width, target.hidden_size),
            "an output layer of width": (self.output_width, target.hidden_size),
        }
        count, rest = divmod(self.tap_width, target.hidden_size)
        problems, states = [], len(taps) + self.last_state
        if (count, rest) != (states, 0):
            cure = f", unless --taps names {count} layers" if taps and not rest else ""
            problems.append(
                f"hidden states of width {self.tap_width / states:g} and this target has "
                f"{target.hidden_size}{cure}"
            )
        problems += [
            f"{what} {wanted} and this target has {given}"
            for what, (wanted, given) in sizes.items()
            if wanted not in (None, given)
        ]
        if not all(0 <= tap <= target.layers for tap in taps):
            problems.append(f"layers {list(taps)} and this target has {target.layers} layers")
        if not set(self.cached_layers) <= {cache.layer for cache in target.shared_kv.values()}:
            problems.append(f"the caches of a Gemma 4's layers {list(self.cached_layers)}")
        if problems:
            raise mismatch(head, problems[0])
        return taps


def mismatch(head: object, need: str) -> OvspecError:
    return OvspecError(
        f"The head {head} was made for another target (it needs {need}); "
        "use a head made for this one, or make one with `ovspec train`."
    )
