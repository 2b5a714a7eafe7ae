"""The drafting methods, each from its checkpoint to its IR."""
