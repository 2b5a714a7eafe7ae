"""Passes that rewrite a model's graph in place. Most run once, at load; none needs PyTorch."""
