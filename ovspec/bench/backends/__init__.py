"""The engines that a benchmark compares."""
