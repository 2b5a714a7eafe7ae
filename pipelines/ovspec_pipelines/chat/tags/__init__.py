"""GenAI's structural tags: grammars that are built from parts."""
