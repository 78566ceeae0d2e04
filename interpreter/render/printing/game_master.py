"""Which parts of a book are the game master's, and so left out of what is printed for players.

Some parts are the game master's by their nature, or because the layout says so. The others are judged by who
names them: what only the game master's parts lead to is the game master's too, unless it is a rule of play.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from interpreter.game import Book
from interpreter.ir.layout import NAMED_SECTIONS
from interpreter.ir.rules import FIRST_PHASE, Entry
from interpreter.narration.translations.inventory import Address, address_of
from interpreter.rulebook import outline
from interpreter.runtime.types import Kind
from interpreter.runtime.waits import Action
from interpreter.runtime.world import PLAYERS
from interpreter.scene.plans import is_enemy, plan_of
from interpreter.source.nodes import Node, Scalar
from interpreter.source.trees import descendants

_WORD = re.compile(r"[^\W\d]\w*")
_ONLY_GAME_MASTER = re.compile(r"\s*(actor *== *gm|gm *== *actor)\s*")
_ROUTINES = ("procedures", "formulas")


def is_secret(field: Node) -> bool:
    return _WORD.findall(" ".join(field.texts_of("seen_by"))) == ["gm"]


class GameMastersParts:
    """`path in parts` tells whether a part of the book, or what it lies in, is the game master's."""

    def __init__(self, book: Book) -> None:
        self._rules, self._plan, self._root = book.rules, plan_of(book), book.rules.root
        self._nodes: dict[Address, Node] = dict(self._parts())
        self._named: dict[str, list[Address]] = {}
        for address in self._nodes:
            if "fields" not in address[2:3]:
                self._named.setdefault(address[-1], []).append(address)
        self._entries: dict[Address, Entry] = {(each.catalog, each.id): each for each in book.rules.entries}
        self._uses = {address: self._used_by(address) for address in self._nodes}
        self._hidden = set(self._declared())
        if book.rules.game_master is not None:
            self._hidden |= set(self._opponents())
            self._hidden |= set(self._by_nature())
        self._hide_what_only_they_use()

    def __contains__(self, path: Sequence[str]) -> bool:
        address = address_of(path)
        if address[0] == "kinds" and len(address) > 3:
            kinds = outline.lineage(self._root, address[1])
            if any(("kinds", each, *address[2:4]) in self._hidden for each in kinds):
                return True
        return any(address[:length] in self._hidden for length in (2, 4))

    def _parts(self) -> Iterator[tuple[Address, Node]]:
        for section in (*NAMED_SECTIONS, "table", "currencies", "dice", "grids"):
            yield from (((section, key.text), node) for key, node in self._root.pairs_of(section))
        for kind, node in self._root.pairs_of("kinds"):
            secrets = ((key, field) for key, field in node.pairs_of("fields") if is_secret(field))
            yield from ((("kinds", kind.text, "fields", key.text), field) for key, field in secrets)
        for name, (_, entries) in outline.catalogs(self._root).items():
            yield ("catalogs", name), entries
        yield from (((each.catalog, each.id), each.node) for each in self._rules.entries)

    def _used_by(self, address: Address) -> set[Address]:
        """Prose names nothing, except in its placeholders."""
        if address[0] == "catalogs":
            return {each for each in self._entries if each[0] == address[1]}
        node, texts = self._nodes[address], self._rules.templates
        own = (each for key, each in node.pairs_of("fields") if is_secret(each))
        apart = {id(each) for field in own for each in descendants(field)}
        inner = [each for each in descendants(node) if id(each) not in apart]
        apart = {id(each.get("name")) for each in inner}
        scalars = (each.text for each in inner if isinstance(each, Scalar) and id(each) not in apart)
        code = " ".join(
            " ".join(texts[each][0].holes) if each in texts and not each.isidentifier() else each
            for each in scalars
        )
        used = {found for word in set(_WORD.findall(code)) for found in self._named.get(word, ())}
        if address in self._entries:
            used.add(("kinds", self._entries[address].kind.name))
        return used - {address}

    def _declared(self) -> Iterator[Address]:
        """A kind stands for its entries, and a tag for its actions."""
        names = self._plan.layout.for_game_master
        for name in names:
            yield from (each for each in self._named.get(name, ()) if each[0] not in ("kinds", "table"))
        for address, entry in self._entries.items():
            if entry.catalog in names or any(each.name in names for each in entry.kind.lineage):
                yield address
        yield from (address_of(each.path) for each in self._rules.actions if set(each.tags) & set(names))

    def _is_opponent(self, kind: Kind) -> bool:
        """An enemy, or a figure that no player can have."""
        if is_enemy(kind):
            return True
        family = [each for each in self._rules.kinds.values() if kind in each.lineage]
        has_seat = any(each.seat_rule or self._plan[each].owner or each.slot == PLAYERS for each in family)
        fields = self._rules.kinds["player"].fields.values()
        is_kept = any(each.type in kind.lineage for each in fields)
        return self._plan[kind].form == "sheet" and self._plan.is_figure(kind) and not (has_seat or is_kept)

    def _opponents(self) -> Iterator[Address]:
        kinds = {each for each in self._rules.kinds.values() if self._is_opponent(each)}
        yield from (("kinds", each.name) for each in kinds)
        yield from (address for address, entry in self._entries.items() if entry.kind in kinds)

    def _by_nature(self) -> Iterator[Address]:
        yield from (address_of(each.path) for each in self._rules.actions if self._is_theirs(each))
        yield from (address for address, node in self._nodes.items() if is_secret(node))
        for key, phase in self._root.pairs_of("phases"):
            # What a phase goes through, and is no figure, is a mission.
            scenes = self._uses.get(("catalogs", phase.text_of("for_each")), ())
            yield from (each for each in scenes if self._is_scene(self._entries[each]))
            address = ("phases", key.text)
            if self._is_story(address) and self._names_hidden_entry(address):
                yield address

    def _is_scene(self, entry: Entry) -> bool:
        has_steps = bool(outline.members(self._root, entry.kind.name, "procedures"))
        return has_steps and not self._plan.is_figure(entry.kind)

    def _is_theirs(self, action: Action) -> bool:
        if action.anytime or ("kinds", action.by.name) in self._hidden:
            return True
        node = self._nodes.get(address_of(action.path))
        needs = [each.get("check") or each for _, each in node.pairs_of("needs")] if node else []
        if any(isinstance(each, Scalar) and _ONLY_GAME_MASTER.fullmatch(each.text) for each in needs):
            return True
        names = {action.name, *action.tags}
        offers = [each for _, each in self._root.pairs_of("phases") if names & set(each.texts_of("actions"))]
        asked = [
            _WORD.findall(" ".join(each.texts_of("offer_to") or each.texts_of("for_each"))) for each in offers
        ]
        is_theirs = [("gm" in each and not {"players", "actor"} & set(each)) for each in asked]
        return action.by.slot == PLAYERS and bool(offers) and all(is_theirs)

    def _is_story(self, address: Address) -> bool:
        """A phase that only runs steps, or that strings such phases together."""
        node = self._nodes[address]
        inner = [outline.node_at(self._root, "phases", each) for each in node.texts_of("phases")]
        is_told = bool(node.get("do")) or any(each and each.get("do") for each in inner)
        is_ruled = any(map(node.get, ("actions", "for_each", "until", "repeat")))
        return address[1] != FIRST_PHASE and is_told and not is_ruled

    def _names_hidden_entry(self, address: Address) -> bool:
        return any(each in self._hidden and each in self._entries for each in self._uses[address])

    def _reached(self, starts: Iterable[Address], avoided: set[Address]) -> set[Address]:
        found = set(starts)
        waiting = list(found)
        while waiting:
            new = self._uses.get(waiting.pop(), set()) - found - avoided
            found |= new
            waiting += new
        return found

    def _hide_what_only_they_use(self) -> None:
        hidden, uses = self._hidden, self._uses
        theirs = self._reached(hidden, set())
        catalogs = {each: uses[each] for each in self._nodes if each[0] == "catalogs"}
        # A catalog that nothing names is known by its entries.
        theirs |= {each for each, entries in catalogs.items() if entries and entries <= theirs}
        theirs -= self._reached({*self._nodes.keys() - theirs, ("phases", FIRST_PHASE)}, hidden)
        for address in theirs:
            if address[0] in ("tables", "endings") or (address[0] == "phases" and self._is_story(address)):
                hidden.add(address)
        for catalog, entries in catalogs.items():
            is_secret_content = catalog in theirs and all(
                self._is_content(self._entries[each]) for each in entries
            )
            if entries and (entries <= hidden or (is_secret_content and entries <= theirs)):
                hidden |= {catalog, *entries}
        telling = {
            each for each in hidden if each[0] in ("tables", "kinds", "catalogs") or each in self._entries
        }
        hidden |= {each for each in theirs if each[0] in _ROUTINES and uses[each] & telling}
        hidden |= {each for each in self._nodes if each[0] == "endings" and self._names_hidden_entry(each)}
        wanted = {used for each in self._nodes.keys() - hidden for used in uses[each]}
        hidden |= {each for each in theirs - wanted if each[0] in ("settings", "lookups", "kinds")}

    def _is_content(self, entry: Entry) -> bool:
        """Players must be able to look up an entry with rules of its own, such as a condition."""
        return not any(map(entry.node.get, ("modifiers", "triggers", "actions")))
