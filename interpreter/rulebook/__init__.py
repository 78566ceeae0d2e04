"""A book, its includes and its house rules, checked for shape and merged into one tree."""
