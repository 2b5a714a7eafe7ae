"""Runs many sequences a pass on a paged KV cache: the CPU and the GPU."""
