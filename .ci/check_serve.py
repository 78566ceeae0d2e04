"""Starts the installed workbench, fetches its script and manual, and has a worker list the bundled games."""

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
        browser = build_opener(ProxyHandler({}))
        for path, words in (("main.js", b"projects.listing"), ("manual", b"Tutorial")):
            assert words in browser.open(f"{origin}/{path}?{address.query}", timeout=60).read()
        with connect(f"ws://{address.netloc}/socket?{address.query}", origin=origin, proxy=None) as socket:
            socket.send(json.dumps({"id": 1, "method": "projects.listing"}))
            games = json.loads(socket.recv(60))["result"]["bundled"]
        assert "Pig" in [each["name"] for each in games]
    finally:
        server.kill()
print("The installed workbench answers.")
