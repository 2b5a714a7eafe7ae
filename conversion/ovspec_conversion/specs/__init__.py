"""Frozen descriptions of targets and drafts, read from their configurations."""
