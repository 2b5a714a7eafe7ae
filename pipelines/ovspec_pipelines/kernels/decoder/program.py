"""The records that describe a model's layers. csrc/decoder/program.cpp reads them field by field.

A buffer has one row of floats for each token of a pass. Every record writes a new buffer, `y`,
from slices of earlier ones. Mixers, projections and experts each have a record. What lies between
them (norms, RoPE, activations, gates, routers) differs by family, and is spelt out in row steps.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

BLOCK_TOKENS = 32  # in a block of the KV cache
SCALE_CHANNELS = 4  # beside each head's keys, for their scale and its values'
STRIP = 16  # channels of the values that lie together in a block

Kind = IntEnum("Kind", "COMPUTED INPUT CONSTANT EXPERT_CONSTANT", start=0)
Unary = IntEnum("Unary", "SQRT EXP SIGMOID SILU GELU_TANH GELU TANH SOFTPLUS IS_ZERO", start=0)
Binary = IntEnum("Binary", "ADD SUBTRACT MULTIPLY DIVIDE MINIMUM MAXIMUM", start=0)
Reduction = IntEnum("Reduction", "SUM SUM_OF_SQUARES", start=0)


@dataclass(frozen=True, eq=False)
class Buffer:
    kind: Kind
    width: int
    place: int = 0  # of a constant, among the program's floats


class Slice(NamedTuple):
    buffer: Buffer | None = None
    offset: int = 0
    width: int = 0


NOTHING = Slice()


class Run(NamedTuple):
    first: Slice
    stride: int
    length: int


class Copy(NamedTuple):
    y: Buffer
    runs: list[Run]


class Map(NamedTuple):
    y: Buffer
    function: Unary
    x: Slice


class Combine(NamedTuple):
    """Each float of an operand is repeated, and then the whole operand, to the width of y."""

    y: Buffer
    function: Binary
    a: Slice
    a_repeat: int
    b: Slice
    b_repeat: int


class Reduce(NamedTuple):
    """Over as many equal groups as y has floats."""

    y: Buffer
    function: Reduction
    x: Slice


class Softmax(NamedTuple):
    y: Buffer
    x: Slice
    group: int


class TopK(NamedTuple):
    y: Buffer  # the values of every group, and then their indexes
    x: Slice
    group: int
    k: int


class Take(NamedTuple):
    y: Buffer
    table: Slice
    indexes: Slice


class Scatter(NamedTuple):
    y: Buffer
    base: Slice
    indexes: Slice
    updates: Slice


class Projection(NamedTuple):
    y: Buffer
    offset: int  # in the packed weights, where any further experts' matrices follow
    bits: int
    inputs: int
    group: int
    zero_bits: int


class MatMul(NamedTuple):
    x: Slice
    projections: list[Projection]


class Attention(NamedTuple):
    y: Buffer
    q: Slice
    k: Slice  # NOTHING, as is v, for a layer that reads another's keys and values
    v: Slice
    heads: int
    kv_heads: int
    window: int  # 0 for none
    pool: int  # 1 for the blocks that are freed once the window has passed them
    key_channel: int  # where in a block its keys start
    value_channel: int
    scale: Slice
    sinks: Slice


class Convolution(NamedTuple):
    y: Buffer
    x: Slice
    weights: Slice  # [taps, channels]
    state: int  # where in a sequence's slot its state starts


class DeltaNet(NamedTuple):
    y: Buffer
    q: Slice
    k: Slice
    v: Slice
    decays: Slice
    rates: Slice
    key_heads: int
    state: int


class Route(NamedTuple):
    """Until the next Gather, there is a row for each token and each expert with a weight for it."""

    weights: Slice


class Gather(NamedTuple):
    """Adds up each token's rows, by their weights."""

    y: Buffer
    x: Slice


RowStep = Copy | Map | Combine | Reduce | Softmax | TopK | Take | Scatter
Mixer = Attention | Convolution | DeltaNet
Step = RowStep | MatMul | Mixer | Route | Gather
_CODES = {kind: code for code, kind in enumerate(Step.__args__)}


def buffers_in(record: object) -> Iterator[Buffer]:
    if isinstance(record, Buffer):
        yield record
    elif isinstance(record, tuple | list):
        for field in record:
            yield from buffers_in(field)


def encode(steps: Sequence[Step], inputs: Sequence[Buffer], outputs: Sequence[Slice]) -> list[int]:
    used = dict.fromkeys([*inputs, *buffers_in([steps, outputs])])
    numbers = {buffer: number for number, buffer in enumerate(used)}
    code = [len(numbers)]
    for buffer, number in numbers.items():
        code += buffer.kind, buffer.width, number if buffer.kind == Kind.INPUT else buffer.place
    code.append(len(steps))
    for step in steps:
        _append((_CODES[type(step)], step), numbers, code)
    _append(list(outputs), numbers, code)
    return list(map(int, code))


def _append(record: Sequence[object], numbers: Mapping[Buffer, int], code: list[int]) -> None:
    if isinstance(record, list):
        code.append(len(record))
    for field in record:
        if isinstance(field, tuple | list):
            _append(field, numbers, code)
        else:
            code.append(numbers[field] if isinstance(field, Buffer) else field or 0)  # type: ignore[arg-type]
