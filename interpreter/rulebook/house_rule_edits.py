"""Writes changes into the text of a house rule."""

from collections.abc import Sequence
from typing import Any

from interpreter.rulebook.dotted_paths import short_path
from interpreter.rulebook.schemas import fixed_keys, is_collection, schema_of, schema_under
from interpreter.source.yaml_edits import YamlEditor
from interpreter.source.yaml_values import as_read

RulePath = tuple[str, ...]


def _takes_several(path: RulePath) -> bool:
    """Whether `add` puts each key of its value into what is at the path."""
    schema = schema_of("rulebook")
    for key in path if path[0] in fixed_keys(schema) else ("catalogs", path[0], "entries", *path[1:]):
        schema = schema_under(schema, key)
    return is_collection(schema)


class HouseRuleEditor:
    """A path is dotted text or a sequence of keys, short or in full. Values are those of `yaml_values`.

    A part that the house rule itself adds, or replaces as a whole, is edited where it stands.
    """

    def __init__(self, text: str) -> None:
        self.yaml = YamlEditor(text)
        # The keys in the file that lead to the value of each path. Of two for one path, the later counts.
        self._lines: dict[RulePath, RulePath] = {}
        self._below: dict[RulePath, list[RulePath]] = {}
        document = self.yaml.get()
        for verb, body in document.items() if isinstance(document, dict) else ():
            for key, value in (
                body.items() if verb in ("change", "add", "insert") and isinstance(body, dict) else ()
            ):
                path = short_path(key)
                if verb == "add" and isinstance(value, dict) and _takes_several(path):
                    for name in value:
                        self._note((*path, name), (verb, key, name))
                else:
                    self._note(path, (verb, key))
        removed = self.yaml.get(["remove"])
        self._removed = {
            short_path(each): each
            for each in (removed if isinstance(removed, list) else [removed])
            if isinstance(each, str)
        }

    def change(self, path: str | Sequence[str], value: Any, base: Any = None) -> None:
        """Gives the path a value. If that is `base`, the value without this house rule, its line goes."""
        keys = short_path(path)
        self._drop_inside(keys)
        self._keep(keys)
        line = self._line_for(keys)
        if base is not None and as_read(value) == base and (line is None or line == self._lines.get(keys)):
            self.restore(keys)
        else:
            self._write("change", keys, value)

    def add(self, path: str | Sequence[str], value: Any) -> None:
        """Adds what the base does not have."""
        self._write("add", short_path(path), value)

    def remove(self, path: str | Sequence[str]) -> None:
        """Takes a part out of the rules. What the house rule itself added is just deleted."""
        keys = short_path(path)
        line, own = self._line_for(keys), self._lines.get(keys)
        self.restore(keys)
        if line and line != own:
            self.yaml.remove(line)
        elif not (own and own[0] == "add"):
            self._removed[keys] = ".".join(keys)
            self.yaml.append(["remove"], self._removed[keys])

    def restore(self, path: str | Sequence[str]) -> None:
        """Deletes the lines about the path and about anything inside it, and sections left empty."""
        keys = short_path(path)
        self._drop_inside(keys)
        self._keep(keys)
        if line := self._lines.pop(keys, None):
            self.yaml.remove(line, with_empty_sections=True)

    def written(self, path: str | Sequence[str]) -> Any:
        """The value that the house rule itself gives the path, or None."""
        line = self._line_for(short_path(path))
        return line and self.yaml.get(line)

    def is_inside_own_part(self, path: str | Sequence[str]) -> bool:
        """Whether the path lies within something that the house rule adds or replaces as a whole."""
        keys = short_path(path)
        return self._line_for(keys) not in (None, self._lines.get(keys))

    def text(self) -> str:
        """Raises `NotEditable`."""
        return self.yaml.text()

    def _note(self, path: RulePath, line: RulePath) -> None:
        if line[0] != "insert":
            self._lines[path] = line
        for length in range(1, len(path) + (line[0] == "insert")):
            self._below.setdefault(path[:length], []).append(line)

    def _line_for(self, path: RulePath) -> RulePath | None:
        for length in range(len(path), 0, -1):
            if line := self._lines.get(path[:length]):
                value = self.yaml.get(line)
                if length == len(path) or isinstance(value, dict) or (value is None and line[0] == "add"):
                    return (*line, *path[length:])
        return None

    def _write(self, verb: str, path: RulePath, value: Any) -> None:
        line = self._line_for(path)
        if line is None:
            self._note(path, line := (verb, ".".join(path)))
        self.yaml.set(line, value)

    def _drop_inside(self, path: RulePath) -> None:
        for line in self._below.pop(path, []):
            self.yaml.remove(line, with_empty_sections=True)
            inner = (*short_path(line[1]), *line[2:])
            if self._lines.get(inner) == line:
                del self._lines[inner]

    def _keep(self, path: RulePath) -> None:
        """Takes the path, and any inside it, off the list of what is removed."""
        for each in [each for each in self._removed if each[: len(path)] == path]:
            written, listed = self._removed.pop(each), self.yaml.get(["remove"])
            line = ("remove", listed.index(written)) if isinstance(listed, list) else ("remove",)
            self.yaml.remove(line, with_empty_sections=True)
