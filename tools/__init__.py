"""Programs for the project's own upkeep. They are not installed, and may change at any time."""
