"""Turns text, chats and images into tokens and embeddings."""
