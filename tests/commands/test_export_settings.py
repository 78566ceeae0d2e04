from click.testing import CliRunner

from interpreter.commands import rulebrew


def test_export_replays_a_save_under_other_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(line, typed=None):
        return CliRunner().invoke(rulebrew, line.split(), input=typed, catch_exceptions=False)

    assert call("play pig --dice ask --save game.yaml", "roll\n6\nhold\n").exit_code == 0
    assert call("export game.yaml --set goal=50 -o short.yaml").exit_code == 0
    assert "goal: 50" in (tmp_path / "short.yaml").read_text()
    assert call("run short.yaml").exit_code == 0
    assert call("export game.yaml --set gaol=50").exit_code == 1
