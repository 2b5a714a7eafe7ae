"""The data types that the other folders pass to one another."""
