"""`ovspec serve`: OpenAI's HTTP interface on the continuous-batching pipeline."""
