import pytest

from tests.sheets.books import BOOK, write


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("book/rulebook.yaml", BOOK)
