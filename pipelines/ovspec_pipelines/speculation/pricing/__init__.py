"""What a draft costs on this machine and what it gains, and so how large it may be."""
