"""Attention over a paged KV cache, for rows that each have their own pages."""

import torch
import torch.nn.functional as F
from torch import Tensor

PAGE = 16  # tokens


def attend(
    q: Tensor, keys: Tensor, values: Tensor, pages: Tensor, positions: Tensor, scale: float
) -> Tensor:
    """`q` is [rows, heads, size], the cache [cells, KV heads, size] and `pages` [rows, _]. A row
    sees the positions up to its own."""
    return (by_kernel if q.is_cuda else by_gathering)(q, keys, values, pages, positions, scale)


def by_kernel(
    q: Tensor, keys: Tensor, values: Tensor, pages: Tensor, positions: Tensor, scale: float
) -> Tensor:
    from tools.gpu_training.triton_attention import paged_attention  # CUDA builds bring Triton.

    q = q.contiguous()
    out, (rows, heads, size), kv_heads = torch.empty_like(q), q.shape, keys.shape[1]
    sizes = pages.shape[1], PAGE, kv_heads, heads // kv_heads, size, 64
    paged_attention[kv_heads, rows](
        q, keys, values, pages, positions, out, scale, *sizes, num_warps=4, num_stages=2
    )
    return out


def by_gathering(
    q: Tensor, keys: Tensor, values: Tensor, pages: Tensor, positions: Tensor, scale: float
) -> Tensor:
    """Slow, but it lets the rest be tested with no GPU."""
    at = torch.arange(int(positions.max()) + 1, device=q.device)
    cells = pages[:, at // PAGE].long() * PAGE + at % PAGE
    k, v = (cache[cells].transpose(1, 2) for cache in (keys, values))
    visible = (at <= positions[:, None])[:, None, None]
    mixed = F.scaled_dot_product_attention(
        q[:, :, None], k, v, visible, scale=scale, enable_gqa=True
    )
    return mixed[:, :, 0]
