"""A slow rule holds up nothing else, and cancelling it leaves a worker that answers rightly."""

ENDLESS = """\
format: 1
name: Endless
formulas:
  tower: {of: {n: number}, gives: number, value: 1 if n == 0 else tower(n - 1) + tower(n - 1)}
checks:
  tall: {check: tower(60) > 0}
"""


def test_saves_go_on_during_a_slow_check_and_the_next_check_follows_its_cancelling(server, folder):
    (folder / "book.yaml").write_text(ENDLESS)
    with server.socket() as socket:
        socket.ask("projects.listing")
        for height in range(3):
            slow = socket.send("projects.check", project="book.yaml")
            save = socket.send("files.save", file=f"{height}.yaml", text="a: 1", version=None)
            assert socket.receive()["id"] == save
            socket.connection.send(f'{{"cancel": {slow}}}')
            mended = ENDLESS.replace("tower(60) > 0", f"tower({height}) == {2**height}")
            quick = socket.send("projects.check", project="book.yaml", buffers={"book.yaml": mended})
            reply = socket.receive()
            assert (reply["id"], reply["result"]["diagnostics"]) == (quick, [])


def test_a_buffer_counts_only_for_the_request_that_carries_it(jobs, folder):
    (folder / "mine.yaml").write_text("extends: pig\n")
    typed = "extends: pig\nchange: {name: 🎲 e\u0301, settings.gaol: 5}\n"
    [wrong] = jobs("projects.check", project="mine.yaml", buffers={"mine.yaml": typed})
    [found] = wrong["result"]["diagnostics"]
    # The die counts twice in UTF-16, and the accent once more than in composed text.
    start = typed.splitlines()[1].index("gaol") + 1
    assert found["fixes"][0]["edits"] == [
        {
            "text": "goal",
            "place": {
                "file": "mine.yaml",
                "start": {"line": 1, "character": start},
                "end": {"line": 1, "character": start + 4},
            },
        }
    ]
    assert jobs("projects.check", project="mine.yaml")[0]["result"]["diagnostics"] == []


def test_two_long_jobs_take_turns_and_each_keeps_its_own_text(server, folder):
    (folder / "mine.yaml").write_text("extends: pig\n")
    changed = {"mine.yaml": "extends: pig\nchange: {settings.goal: 5}\n"}
    with server.socket() as socket:
        games = socket.send("impact.games", project="mine.yaml", buffers=changed, rounds=1000)
        assert socket.receive()["id"] == games
        coverage = socket.ask("results.run", project="mine.yaml")["result"]
        # Under the other job's goal some scenarios would fail, and leave rules unreached.
        assert coverage["missed"] == []
        assert "part" in socket.receive()
