"""A party goes on from the table."""

FANTASY = "bundled:warrior-wizard-rogue/rulebook.yaml"


def test_a_party_is_taken_from_a_game_and_offered_to_games_that_have_its_kind(jobs, folder):
    (folder / "first.yaml").write_text("things: {ulf: {is: hedda, name: Ulf, owner: player1, luck: 3}}")
    [opened] = jobs("tables.open", FANTASY, bring="first.yaml")
    assert "`luck`" in opened["result"]["note"]
    [taken] = jobs("parties.take", FANTASY, table=opened["result"]["table"])
    assert "name: Ulf" in (folder / taken["result"]["file"]).read_text()
    [listed] = jobs("parties.listing", FANTASY)
    assert {each["file"]: each["names"] for each in listed["result"]} == {
        "first.yaml": ["Ulf"],
        taken["result"]["file"]: ["Ulf"],
    }
    assert jobs("parties.listing", "bundled:pig/rulebook.yaml") == [{"result": []}]
