"""Plays through a pseudo-terminal of 80 by 24, and reads the screen."""

import os
import re
import signal
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
CLI = Path(__file__).parents[2] / "cli.py"
UP, CTRL_C, CTRL_D = "\x1b[A", "\x03", "\x04"


class Terminal:
    def __init__(self, arguments, **variables):
        import pexpect
        import pyte

        self.screen, self.raw = pyte.Screen(80, 24), ""
        self._stream = pyte.Stream(self.screen)
        unset = ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES")
        kept = {name: value for name, value in os.environ.items() if name not in unset}
        environment = kept | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | variables
        self.child = pexpect.spawn(
            sys.executable,
            [str(CLI), *arguments.split()],
            env=environment,
            dimensions=(24, 80),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def shows(self, pattern):
        """Waits until the screen ends with the pattern."""
        while not re.search(rf"{pattern}\Z", self.text, re.DOTALL):
            try:
                self._read()
            except Exception as error:
                pytest.fail(f"{type(error).__name__} while waiting for {pattern!r}:\n{self.text}")
        return self

    def _read(self):
        data = self.child.read_nonblocking(65536, timeout=60)
        self.raw += data
        self._stream.feed(data)

    def type(self, keys):
        self.child.send(keys)
        return self

    def exit_code(self):
        import pexpect

        with pytest.raises(pexpect.EOF):
            while True:
                self._read()
        self.child.close()
        return self.child.exitstatus


@pytest.fixture
def start():
    opened = []
    yield lambda *arguments, **variables: opened.append(Terminal(*arguments, **variables)) or opened[-1]
    for terminal in opened:
        terminal.child.close(force=True)


def test_completion_history_and_an_ending(start, steps):
    game = start("play market --set goal=9 --dice ask --save game.yaml").shows("Player 1>")
    game.type("gam\t").shows("Player 1> gamble").type("\r").shows("Roll 2d6.*\n>")
    game.type("1 1\r").shows("Player 1 has 7 gold.*Player 1>")
    game.type("buy la\t").shows("Player 1> buy lamp").type(CTRL_C).shows("\nPlayer 1>")
    game.type(UP + UP).shows("Player 1> gamble").type("\r").shows("Roll 2d6[^\n]*\n>")
    game.type("1 2\r").shows("Winner: Player 1.*>").type("\r")
    assert game.exit_code() == 0
    assert steps()[-1]["winners"] == ["player1"]
    assert re.search(r"\x1b\[[0-9;]*3[0-8][0-9;]*m", game.raw)


def test_a_kill_loses_no_answer(start, cli):
    game = start("play market --dice ask --save game.yaml").shows("Player 1>")
    game.type("haggle\r").shows("Roll 3d6.*\n>").type("6 5 4\r").shows(r"\[none\]>")
    game.type("4\r").shows(r"\[no\]>").child.kill(signal.SIGKILL)
    assert "Player 1 has 17 gold" in cli("play game.yaml", "yes", "done")


def test_ctrl_c_offers_to_save_and_asks_before_replacing(start, steps):
    Path("notes.yaml").write_text("precious")
    game = start("play market").shows("Player 1>")
    game.type("look\r").shows("looks about.*Player 1>").type(CTRL_C).shows("Enter drops it:")
    game.type("notes\r").shows(r"\(yes/no\)").type("no\r").shows("left as it is.*Enter drops it:").type(
        "mine\r"
    )
    assert game.exit_code() == 130
    assert steps("mine.yaml") == [{"do": "player1 look"}]
    assert Path("notes.yaml").read_text() == "precious"


def test_ctrl_c_while_bots_play_leaves_a_sound_save(start, cli):
    game = start("play market --auto --set goal=1000000 --save game.yaml").shows("Rolls.*")
    game.type(CTRL_C)
    assert game.exit_code() == 130
    cli("run game.yaml --no-transcript")


def test_no_color_and_80_columns(start):
    game = start("play star-trek-adventures --seed 1", NO_COLOR="1").shows(">")
    game.type("help\r").shows("Leave the game.*>").type("rules\r").shows("The game ends.*>").type(CTRL_D)
    assert game.exit_code() == 0
    assert not re.search(r"\x1b\[([0-9]+;)*[349][0-8](;[0-9]+)*m", game.raw)
    lines = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", game.raw).split("\n")
    assert 70 < max(len(line.rpartition("\r")[0].rpartition("\r")[2]) for line in lines) <= 80


def test_a_dumb_terminal(start):
    game = start("play market", TERM="dumb").shows("Player 1>")
    game.type("look\r").shows("looks about.*Player 1>").type(CTRL_D).shows("drops it:").type("\r")
    assert game.exit_code() == 0
    assert "\x1b" not in game.raw


def test_a_sealed_choice_leaves_the_screen_and_the_history(start):
    game = start("play goofspiel --seed 1").shows("Player 1, press Enter when nobody else is looking.")
    game.type("\r").shows(r"Player 1 \[1\]>").type("bid 12\r").shows("Player 2, press Enter.*looking.")
    assert "bid 12" not in game.text and "\x1b[3J" in game.raw
    game.type("\r").shows(r"Player 2 \[1\]>").type(UP + UP + "7").shows(r"Player 2 \[1\]> 7")
    game.type("\r").shows(r"bid \(card: 12\).*bid \(card: 7\).*Player 1, press Enter.*looking.")
