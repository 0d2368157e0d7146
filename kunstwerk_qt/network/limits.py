"""The server's limits. docs/server.md states them."""

REQUEST_BYTES = 64 * 1024
BURST, REQUESTS_PER_SECOND = 600, 30  # For one key from one address.
TABLES = 1000
WATCHERS = 50  # At one table.
DEVICES_PER_SEAT = 8
CONNECTIONS, CONNECTIONS_PER_ADDRESS = 5000, 250
WAITING_COMPUTERS = 200
WAITING_HINTS = 20
KEPT_DAYS = 30  # After a table's last change.

# These are in seconds.
UNUSED_PICTURE_SECONDS = 3600  # An own picture waits so long for its table.
LONGEST_WAIT = 10  # For a change. The empty answer after that is the heartbeat.
SILENCE = 20  # After so long without a whole request, a connection is closed.
PRESENCE = 5  # A seat counts as present for so long after it has last waited for a change.
