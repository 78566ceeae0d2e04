"""What a running game is made of: values, the world, dice, decks, limits and the built-ins."""
