"""Two sets of rules side by side. `comparing` puts the parts together."""
