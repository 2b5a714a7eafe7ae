"""The formats that EAGLE3 heads are published in, one to a file."""
