"""Presents a GGUF file as a checkpoint: a config, a tokenizer, and tensors by their usual names."""

INDEX = "gguf.json"  # In the folder that stands for a file: where each tensor lies.
