"""No test may listen where another computer could reach it."""

import sys


def _refuse_other_addresses(event, arguments):
    if event == "socket.bind" and isinstance(address := arguments[1], tuple) and address[0] != "127.0.0.1":
        raise OSError(f"Tests listen on 127.0.0.1 only, and not on {address[0]!r}.")


sys.addaudithook(_refuse_other_addresses)
