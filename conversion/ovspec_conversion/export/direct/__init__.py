"""Builds a dense target's IR straight from its tensors, a layer at a time, with no PyTorch."""
