"""`ovspec serve`: OpenAI's and Anthropic's APIs on the continuous-batching pipeline."""
