"""Rewrites of a graph that are made at each load, for the device and the draft model at hand."""
