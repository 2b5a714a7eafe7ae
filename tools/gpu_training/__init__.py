"""Trains a head on a CUDA GPU, which also writes the text."""
