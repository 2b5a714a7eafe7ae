"""Translates the layers of a paged graph into a program for the kernel's Decoder."""
