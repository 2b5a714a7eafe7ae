"""Checkpoints in, IR out. Private: programs use the `ovspec` package."""
