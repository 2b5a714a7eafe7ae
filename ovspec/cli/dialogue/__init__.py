"""What `generate` and `chat` share: their flags, and reading and showing messages."""
