"""Measures ovspec beside its peers: the same weights and prompts, in turn, in one run."""
