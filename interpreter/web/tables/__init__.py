"""The table: games that are played in browsers. `client/src/table/protocol.ts` lists its messages.

A table is a saved game, and its id is that file's. The jobs in `jobs/tables.py` only write saves. When a page
connects, `hub` hands the table to one of a few processes (`process`), where a thread resumes the save and
plays it (`loop`) until nobody has been there for a while. So a restart loses nothing.

In that thread one `Table` holds the `Session` and its `Client`s. `methods` carries out their requests, and
`states` words what each may see, from its seat's `Perspective` alone. A client is sent a state only if that
differs from its last, so not even a message's arrival tells of a hidden act.

`own_play` plays the dice and the bots. Bots, odds and hints think in further threads, which stand still while
any table of their process serves a request (`precedence`).

The server's own process only passes text on, within `limits` (`connection`). Guests reach it through
`guest_app`, which has a port of its own and no route of the workbench, and show a key (`links`).
"""
