"""Structured output: schemas, grammars, and compiling them safely."""
