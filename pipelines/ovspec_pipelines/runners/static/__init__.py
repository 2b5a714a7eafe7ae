"""Runs one sequence at a time with static shapes: the NPU."""
