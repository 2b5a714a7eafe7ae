"""The other ways to read a head whose format leaves room for doubt."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ovspec_conversion.drafts.config import ConfigOverrides
from ovspec_conversion.drafts.eagle3.formats.registry import read_head_config
from ovspec_conversion.drafts.stored_ir import is_converted
from ovspec_conversion.specs.detect import method_of, read_config
from ovspec_conversion.specs.methods import EAGLE3
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.specs.target import TargetSpec


def alternatives(head: Path, target: TargetSpec) -> Iterator[list[ConfigOverrides]]:
    """For each ambiguous setting, the overrides that give its other readings."""
    if is_converted(head) or method_of(read_config(head), head) != EAGLE3:
        return
    head_config = read_head_config(head)[1]
    # Our own trainer wrote the head, so nothing is ambiguous.
    if head_config.raw.get("target_fingerprint"):
        return
    # Two trainers ignore the config's RoPE, and some configs leave it to the target's.
    bases = dict.fromkeys((Rope.theta, target.rope.theta))
    ropes = (Rope(theta, axes=head_config.rope.axes) for theta in bases)
    yield [{"rope": rope} for rope in ropes if rope != head_config.rope]
    # Trainers and engines disagree on whether a layer's number means its input or its output.
    named = head_config.taps or target.default_taps
    shifted = [
        tuple(tap + step for tap in named) for step in (-1, 1) if max(named) <= target.layers
    ]
    yield [{"taps": taps} for taps in shifted if min(taps) >= 0 and max(taps) <= target.layers]
    if head_config.other_last_norm:
        yield [{"last_norm": head_config.other_last_norm}]


def in_words(overrides: ConfigOverrides) -> str:
    phrases: dict[str, Callable[[Any], str]] = {
        "taps": lambda taps: f"taps {','.join(map(str, taps))}",
        "rope": lambda rope: f"a plain RoPE of base {rope.theta:,.0f}",
        "last_norm": lambda use: f"its last norm {use}",
    }
    return " and ".join(phrases[key](value) for key, value in overrides.items())
