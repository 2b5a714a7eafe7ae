"""What a target asks of a machine, estimated from its description."""

from math import prod

from ovspec_conversion.export.direct.matrices import TABLES
from ovspec_conversion.specs.decoder import LAYER_EMBEDDING, OUTPUT, DecoderSpec

# Bytes for a weight, with the scales. The tables keep 8 bits in int4.
_BYTES = {"int8": 1.0, "int4": 0.59}
_PROGRAM_BYTES = 400_000_000  # Python, OpenVINO and the tokenizer
USUAL_TOKENS = 4096


def weight_bytes(spec: DecoderSpec, weight_format: str) -> int:
    shapes = spec.shapes()
    tables = sum(prod(shapes[x]) for x in TABLES if x in shapes and not (x == OUTPUT and spec.tied))
    return round(tables + (spec.parameters - tables) * _BYTES[weight_format])


def cache_bytes_per_token(spec: DecoderSpec) -> int:
    """A key and a value, in 16 bits, for each layer that keeps its own."""
    return sum(4 * x.kv_heads * x.head_dim for x in spec.attentions.values() if x.reads is None)


def disk_and_memory(spec: DecoderSpec, weights: int) -> dict[str, int]:
    """For weights of that many bytes. The disk holds them as IR and in the kernel's layout. The
    memory is for a text of USUAL_TOKENS, of whose tokens only a few are looked up in a table."""
    looked_up = prod(spec.shapes().get(LAYER_EMBEDDING, (0,)))
    looked_up += 0 if spec.tied else spec.vocab_size * spec.hidden_size
    read = max(weights - looked_up, weights // 2)
    cache = min(USUAL_TOKENS, spec.context) * cache_bytes_per_token(spec)
    return {"disk": weights + read, "memory": read + cache + _PROGRAM_BYTES}
