"""Trains a head on a CUDA GPU, which also writes the text: thousands of times as fast as a CPU."""
