"""A book of the first release may have named a catalog or a step like a key that the format has gained."""

import pytest
import yaml

from interpreter.rulebook import outline
from interpreter.rulebook.files import Files
from interpreter.rulebook.loader import load_sources
from interpreter.rulebook.schemas import fixed_keys, schema_of
from interpreter.source.diagnostics import Report
from interpreter.source.trees import plain

FIRST_KEYS = {
    "rulebook": "actions actions_by catalogs checks choices currencies dice endings enemies equipment "
    "evaluation format formulas include kinds lookups modifiers name narrated phases players "
    "procedures settings table tags text triggers view weapons",
    "action": "anytime by choose cost do limit name needs of tags text",
    "procedure": "do gives name of text",
    "phase": "actions by do end for_each name offer_to optional phases repeat start text until when",
    "trigger": "after before cost do holder_is instead_of limit name optional text when",
    "step": "among ask at_least at_most default do else for_each give if offer one_of prompt rating "
    "repeat say several_of share step text then times to type until while who with",
}
HOLDERS = {"action": "actions", "procedure": "procedures", "phase": "phases", "trigger": "triggers"}


def later_keys(definition):
    return sorted(set(fixed_keys(schema_of(definition))) - set(FIRST_KEYS[definition].split()))


def merged(folder, sections, **verbs):
    """Also holds that the house rule leaves the book's own tree, which is shared, as it was."""
    (folder / "rulebook.yaml").write_text(yaml.safe_dump({"format": 1, "name": "Old", **sections}))
    (folder / "rule.yaml").write_text(yaml.safe_dump({"extends": ".", **verbs}))
    report, files = Report(), Files()
    before = plain(load_sources(folder, report, files=files).root)
    root = load_sources(folder / "rule.yaml", report, files=files).root
    assert plain(load_sources(folder, report, files=files).root) == before
    assert report.diagnostics == []
    return root


@pytest.mark.parametrize("key", later_keys("rulebook"))
def test_a_path_leads_to_a_catalog_of_that_name(tmp_path, key):
    book = {"catalogs": {key: {"kind": "gem", "entries": {"ruby": {"worth": 2}}}}}
    root = merged(tmp_path, book, change={f"{key}.ruby.worth": 5}, add={f"{key}.opal": {"worth": 1}})
    assert plain(outline.catalogs(root)[key][1]) == {"ruby": {"worth": "5"}, "opal": {"worth": "1"}}


@pytest.mark.parametrize(("holder", "key"), [(each, key) for each in HOLDERS for key in later_keys(each)])
def test_a_path_leads_to_a_step_of_that_name(tmp_path, holder, key):
    section = HOLDERS[holder]
    book = {section: {"rest": {"do": [{"step": key, "do": ["sleep()"]}]}}}
    root = merged(tmp_path, book, change={f"{section}.rest.{key}": ["wake()"]})
    assert plain(root.get(section)) == {"rest": {"do": [{"step": key, "do": ["wake()"]}]}}


@pytest.mark.parametrize("key", later_keys("step"))
def test_a_path_leads_to_such_a_step_inside_another(tmp_path, key):
    def rule(step):
        return {"rest": {"do": [{"step": "night", "do": [{"step": key, "do": [step]}]}]}}

    root = merged(tmp_path, {"actions": rule("sleep()")}, change={f"actions.rest.night.{key}": ["wake()"]})
    assert plain(root.get("actions")) == rule("wake()")
