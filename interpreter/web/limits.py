"""Bounds on what a page may send. docs/workbench.md lists them."""

MESSAGE_BYTES = 16_000_000
UPLOAD_BYTES = 20_000_000
OPEN_REQUESTS = 200
