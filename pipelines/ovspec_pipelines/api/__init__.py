"""The public pipelines, their results and their metrics."""
