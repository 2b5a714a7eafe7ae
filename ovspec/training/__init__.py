"""Trains an EAGLE3 head on text that the target writes itself. Only this package needs PyTorch."""
