"""Bounds on what a page may send. docs/workbench.md lists them."""

MESSAGE_BYTES = 16_000_000
UPLOAD_BYTES = 20_000_000
OPEN_REQUESTS = 200

# The table's. docs/table.md lists them.
TABLES = 12
# Each costs some 50 MB before its first table, so further tables share them.
TABLE_PROCESSES = 3
TABLE_MESSAGE_BYTES = 32_000
TABLE_MESSAGES_A_SECOND, TABLE_MESSAGES_AT_ONCE = 20, 100
TABLE_OPEN_REQUESTS = 10
# For one seat's link, for the onlookers' link, and for the host's own pages at one table.
SEAT_CONNECTIONS, ONLOOKER_CONNECTIONS, HOST_CONNECTIONS = 4, 30, 8
GUEST_CONNECTIONS = 300
# A page that has not taken so many messages is let go. It is sent the whole state when it comes back.
TABLE_UNSENT_MESSAGES = 200
TABLE_IDLE_SECONDS = 60
