"""Tool calls and reasoning: how each model writes them, and how a template takes them."""
