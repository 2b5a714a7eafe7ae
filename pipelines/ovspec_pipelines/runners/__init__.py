"""Runners hold compiled models and their caches. All knowledge of devices is here."""
