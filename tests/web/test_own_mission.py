"""A mission from the template, in the workbench and at the table."""

import pytest

BOOK = "bundled:star-trek-adventures/rulebook.yaml"


@pytest.fixture
def mission(jobs):
    [game] = (each for each in jobs("projects.listing")[-1]["result"]["bundled"] if each["id"] == BOOK)
    [template] = game["templates"]
    return jobs("creation.house_rule", name="Pulsar", base=template["id"])[-1]["result"]["project"]


def test_editing_a_cell_keeps_what_is_written_inside_it(jobs, folder, mission):
    cells = [["captain", "values", "never_leave_a_ship_adrift, Duty first"], ["captain", "control", "12"]]
    [change] = jobs("values.set_cells", mission, catalog="away_team", cells=cells)[-1]["result"]["changes"]
    assert "values: [Never leave a ship adrift, Duty first]" in change["after"]
    (folder / mission).write_text(change["after"], encoding="utf-8")
    assert jobs("projects.check", mission)[-1]["result"]["diagnostics"] == []
    cells = [["restarting_the_core", "base_difficulty", "1"]]
    assert "written inside another" in str(jobs("values.set_cells", mission, catalog="stages", cells=cells))


def test_the_host_ends_a_scene_for_a_bot_and_keeps_a_note_from_the_recap(mission, sit_down):
    room = sit_down(mission)
    host = room.host
    host.ask("giveSeat", seat="gm", bot="random")
    host.ask("note", text="Korr is a spy", private=True)
    tools = host.do("gmTools")
    assert tools["notes"] == [{"text": "Korr is a spy", "private": True}]
    host.do("take", key=next(each["key"] for each in tools["actions"] if each["label"] == "End scene"))
    room.play_on()
    assert room.session.asked_seat == "gm"
    host.ask("sit", seat="gm")
    host.answer("won")
    assert room.session.seats.bots == {"gm": "random"}
    recap = host.ask("recap")["html"]
    assert "You slip in between two pulses." in recap
    assert "spy" not in recap
