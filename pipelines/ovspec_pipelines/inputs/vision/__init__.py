"""From pictures to runs of embeddings in a prompt."""
