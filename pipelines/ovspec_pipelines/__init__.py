"""IR in, tokens out. Private: programs use the `ovspec` package."""
