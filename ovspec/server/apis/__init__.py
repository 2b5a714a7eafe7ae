"""The wire formats: from a request to a prompt, and from tokens to a reply."""
