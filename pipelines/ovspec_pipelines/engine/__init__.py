"""The loop, its scheduler, and the sequence groups that it runs."""
