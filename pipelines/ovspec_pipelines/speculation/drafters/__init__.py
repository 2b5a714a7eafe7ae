"""Ways to guess the next tokens, one to a file, and the budget that they share."""
