"""How a request's sequences come about: as independent samples, or as beams."""
