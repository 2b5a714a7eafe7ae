"""The CUDA kernel behind `attention.attend`."""

import triton
import triton.language as tl


@triton.jit
def paged_attention(
    queries: tl.tensor,
    keys: tl.tensor,
    values: tl.tensor,
    pages: tl.tensor,
    positions: tl.tensor,
    out: tl.tensor,
    scale: float,
    PAGES: tl.constexpr,
    PAGE: tl.constexpr,
    KV_HEADS: tl.constexpr,
    GROUP: tl.constexpr,
    SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    """One program serves one row's queries that share a KV head, with a running softmax."""
    head, row = tl.program_id(0), tl.program_id(1)
    length = tl.load(positions + row).to(tl.int32) + 1
    members = tl.arange(0, 16)[:, None]  # the fewest rows that a matrix unit takes
    channels = tl.arange(0, SIZE)[None, :]
    own = ((row * KV_HEADS + head) * GROUP + members) * SIZE + channels
    q = tl.load(queries + own, mask=members < GROUP, other=0.0)

    peak = tl.full([16], float("-inf"), tl.float32)
    total = tl.zeros([16], tl.float32)
    mixed = tl.zeros([16, SIZE], tl.float32)
    for start in range(0, length, BLOCK):
        at = start + tl.arange(0, BLOCK)
        real = at < length
        page = tl.load(pages + row * PAGES + at // PAGE, mask=real, other=0).to(tl.int64)
        cells = ((page * PAGE + at % PAGE) * KV_HEADS + head)[:, None] * SIZE + channels
        k = tl.load(keys + cells, mask=real[:, None], other=0.0)
        v = tl.load(values + cells, mask=real[:, None], other=0.0)
        scores = tl.where(real[None, :], tl.dot(q, tl.trans(k)) * scale, float("-inf"))
        higher = tl.maximum(peak, tl.max(scores, 1))
        weights, decay = tl.exp(scores - higher[:, None]), tl.exp(peak - higher)
        total = total * decay + tl.sum(weights, 1)
        mixed = mixed * decay[:, None] + tl.dot(weights.to(v.dtype), v)
        peak = higher
    tl.store(out + own, (mixed / total[:, None]).to(q.dtype), mask=members < GROUP)
