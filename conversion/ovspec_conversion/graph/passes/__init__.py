"""Graph passes. They find things by structure, need no PyTorch, and can be run twice."""
