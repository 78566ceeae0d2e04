import interpreter


def test_a_sheet_without_a_needed_column_is_told_to_add_one(tmp_path):
    (tmp_path / "weapons.csv").write_text("name,price\nPike,3\n")
    (tmp_path / "pikes.yaml").write_text("extends: warrior-wizard-rogue\ninclude: [weapons.csv]\n")
    [problem] = interpreter.validate(tmp_path / "pikes.yaml")
    assert (problem.code, problem.line) == ("missing-field", 2)
    assert "a column `damage`" in problem.remedy
