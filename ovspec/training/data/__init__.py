"""Generates and stores the training text."""
