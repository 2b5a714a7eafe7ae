"""EAGLE3 heads."""
