"""Rewrites of a graph that are stored with it: taps and merged adapters."""
