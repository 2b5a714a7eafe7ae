"""Drafters, and the budget that decides how much they draft."""
