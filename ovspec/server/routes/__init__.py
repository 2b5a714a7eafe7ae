"""The routes, by whose API they are."""
