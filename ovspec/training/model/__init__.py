"""The head in PyTorch, and its initial weights."""
