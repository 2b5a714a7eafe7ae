"""Chooses what drafts for a model when the user has not."""
