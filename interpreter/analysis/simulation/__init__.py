"""Many games: a `setup` says what to play, `games` plays one, and `batches` spreads them over workers."""
