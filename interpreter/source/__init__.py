"""Bytes to YAML nodes that remember their place, and the diagnostics that point at them."""
