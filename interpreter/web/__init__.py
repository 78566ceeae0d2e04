"""The workbench: a local web server, and in `client/` the page that it serves.

The page keeps one WebSocket open and sends numbered requests over it (`channel`). Reading and saving files
is done at once, in this process (`file_requests`). Everything that loads rules is a *job* (`jobs/`), which
runs in a worker process with a warm `Workspace`, so that a slow rule holds up neither the server nor the
page. Jobs of one sort share one *lane* (`lanes`), may send parts of their answer as they go, and stop when
the page cancels them.

The server remembers nothing about a page. Each request names its project and carries the texts that are not
saved yet, so two tabs cannot disturb each other, and a worker or the server can be restarted at any time.

Games in the browser outlive a request, and have processes of their own (`tables`). `manual` serves the docs.

`guard` turns away requests that do not come from the page, and `folder` decides which files a request may
name. The routes and the messages are private, and may change in any release.
"""
