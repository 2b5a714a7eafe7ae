"""Files, folders, the cache and the Hugging Face hub."""
