"""The table's page speaks the book's languages."""

import json
import re
from pathlib import Path

import pytest

from interpreter.game import load_book
from interpreter.narration.translations.files import TABLE_WORDINGS, own_translation
from interpreter.narration.translations.table_words import table_words
from interpreter.narration.translations.translated_voice import voice_for
from interpreter.narration.voice import Voice

CLIENT = Path(__file__).parents[2] / "interpreter/web/client/src"


def holes(text):
    return sorted(re.findall(r"\{\w+\}", text))


@pytest.mark.parametrize("code", ["de", "pl"])
def test_every_word_of_the_page_is_translated_with_its_placeholders(code):
    sources = "\n".join(path.read_text(encoding="utf-8") for path in CLIENT.rglob("*.ts*"))
    used = set(map(json.loads, re.findall(r'\bt\(\s*("(?:[^"\\]|\\.)*")', sources)))
    texts = own_translation(code, TABLE_WORDINGS).texts
    assert {source: holes(line.value.text) for source, line in texts.items()} == {
        source: holes(source) for source in used
    }


def test_a_books_own_language_can_word_the_table(tmp_path):
    (tmp_path / "lang").mkdir()
    (tmp_path / "rulebook.yaml").write_text("format: 1\nname: Nothing\n")
    (tmp_path / "lang/fr.yaml").write_text("texts: {Undo: Annuler}\n")
    (tmp_path / "lang/de.yaml").write_text("texts: {Hint: Rat}\n")
    book = load_book(str(tmp_path))
    assert table_words(Voice(book)) == {}
    assert table_words(voice_for(book, "fr")) == {"Undo": "Annuler"}
    german = table_words(voice_for(book, "de"))
    assert (german["Hint"], german["Cancel"]) == ("Rat", "Abbrechen")
