"""House rules point at the bundled books, so every path of the first release must still lead somewhere."""

from pathlib import Path

import pytest
import yaml

from interpreter.game import load_book
from interpreter.rulebook.dotted_paths import PathError, Paths
from interpreter.source.nodes import loose_scalar

FROZEN = yaml.load(
    Path(__file__).with_name("bundled-paths.yaml").read_text("utf-8"),
    getattr(yaml, "CBaseLoader", yaml.BaseLoader),
)


def mistakes(paths, frozen):
    def follow(path):
        return paths.follow(loose_scalar(path, "path"))

    for path, keys in frozen["keys"].items():
        yield from (f"{path}.{key} is gone" for key in keys if follow(f"{path}.{key}").node is None)
    for path, items in frozen["items"].items():
        for item in items:
            try:
                paths.item(follow(path), loose_scalar(item, "item"))
            except PathError as error:
                yield error.diagnostic.message
        names = [" ".join(each.key.text.split()) for each in paths.items(follow(path))]
        if [name for name in names if name in items] != items:
            yield f"{path} is in another order"


@pytest.mark.parametrize("book", FROZEN)
def test_every_path_of_the_first_release_resolves(book):
    assert list(mistakes(Paths(load_book(book).rules.root), FROZEN[book])) == []
