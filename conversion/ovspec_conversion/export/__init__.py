"""Exports a target's checkpoint to IR and compresses its weights."""
