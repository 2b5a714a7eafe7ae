"""The drafting methods, one to a file, and their registry."""
