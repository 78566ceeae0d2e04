"""Starts the installed workbench, fetches its script, and has a worker list the bundled games."""

import json
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

command = [sys.argv[1], "serve", "--no-browser", "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        address = urlsplit(server.stdout.readline().strip())
        assert address.hostname == "127.0.0.1", "The workbench did not start."
        origin = f"http://{address.netloc}"
        script = build_opener(ProxyHandler({})).open(f"{origin}/main.js?{address.query}", timeout=60).read()
        assert b"projects.listing" in script
        with connect(f"ws://{address.netloc}/socket?{address.query}", origin=origin, proxy=None) as socket:
            socket.send(json.dumps({"id": 1, "method": "projects.listing"}))
            games = json.loads(socket.recv(60))["result"]["bundled"]
        assert "Pig" in [each["name"] for each in games]
    finally:
        server.kill()
print("The installed workbench answers.")
