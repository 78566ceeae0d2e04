"""Turns the parts of a rule into words. Every number is taken from the rules."""

import re
from collections.abc import Sequence
from itertools import pairwise

from interpreter.checker.declarations.costs import LIMIT, TIMES_IN_WORDS
from interpreter.game import Book, Game
from interpreter.narration.own_words import own
from interpreter.narration.translations.inventory import address_of
from interpreter.narration.voice import Voice
from interpreter.render.printing.game_master import GameMastersParts
from interpreter.render.printing.page import Marks, Rule
from interpreter.rulebook.outline import node_at
from interpreter.rulebook.sources import path_of
from interpreter.runtime.plurals import ENGLISH
from interpreter.runtime.templates import plain_template, template_of
from interpreter.runtime.values import Value
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Node, Rewritten, Scalar, loose_scalar
from interpreter.source.nodes import Sequence as Items
from interpreter.source.plain_text import clean, one_line, sentence
from interpreter.source.trees import descendants
from interpreter.syntax.literals import KEYWORDS

_NAME = r"(?<![\w.])[^\W\d]\w*"
_TOKEN = re.compile(r"(?P<dice>\b\d*[dDwWkK]\d+\b)|(?P<name>" + _NAME + r"(?:\.[^\W\d]\w*)*)|[*/-]|[=!<>]=")
_SIGNS = {"*": "×", "/": "÷", "-": "−", "==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}
_CONDITIONAL = re.compile(r"(?P<one>[^()]+?) if .+? else (?P<other>.+)", re.DOTALL)


class Narrator:
    """Gives the names, texts and numbers of a book's parts, as they are before play begins."""

    def __init__(self, book: Book, voice: Voice, for_players: bool = False) -> None:
        self.book, self.voice, self.root = book, voice, book.rules.root
        self._hidden = GameMastersParts(book) if for_players else None
        self.for_players = for_players
        self.entries = [each for each in book.rules.entries if self.shows(each.catalog, each.id)]
        self.game = Game.set_up(book)
        sources = book.sources
        # What each house rule touches; the last stands for `--set`.
        house_rules = sources.chosen_house_rules if sources else ()
        self.changes = [[change.path for change in each.changes] for each in house_rules]
        if sources and sources.settings:
            self.changes.append([path_of(each) for each in sources.settings])

    def shows(self, *path: str) -> bool:
        return self._hidden is None or path not in self._hidden

    def parts(self, *path: str) -> list[tuple[Scalar, Node]]:
        """The parts under this path that the reader is shown."""
        node = node_at(self.root, *path)
        return [pair for pair in node.pairs() if self.shows(*path, pair[0].text)] if node else []

    def label(self, value: Value) -> str:
        is_long = type(value) is tuple and len(value) > 3 and all(type(each) is int for each in value)
        if is_long and all(after == before + 1 for before, after in pairwise(value)):
            return f"{value[0]}–{value[-1]}"
        return one_line(self.voice.label(self.game.world, value))

    def word(self, word: str) -> str:
        return one_line(self.voice.word(word))

    def name(self, path: Sequence[str]) -> str:
        return one_line(self.voice.name(path[-1], ".".join(path)))

    def title(self, path: Sequence[str]) -> str:
        return sentence(self.name(path))

    def literal(self, text: str) -> str:
        """A text without placeholders, such as a title."""
        template = self.voice.template(plain_template(text.rstrip()))
        return one_line(template.fill([f"{{{hole}}}" for hole in template.holes]))

    def text(self, node: Node | None) -> str:
        text = node and node.get("text")
        if not isinstance(text, Scalar):
            return ""
        try:
            value = self.game.description(text)
        except InputError:
            # It speaks of something that exists only once play has begun.
            return self.open_text(text.text, "text", "")
        return clean(self.voice.label(self.game.world, value)).strip()

    def marks(self, path: Sequence[str], node: Node | None = None) -> Marks:
        """The house rules that change this part, or a setting that `node` reads."""
        address = address_of(path)
        scalars = (
            [each.text for each in descendants(node) if isinstance(each, Scalar)]
            if node and self.changes
            else []
        )
        texts = self.book.rules.templates
        code = " ".join(" ".join(texts[each][0].holes) if each in texts else each for each in scalars)
        wanted = [address, *(("settings", name) for name in set(re.findall(_NAME, code)))]
        return tuple(
            number
            for number, paths in enumerate(self.changes, 1)
            if any(_overlap(address_of(changed), each) for changed in paths for each in wanted)
        )

    def rule(self, path: Sequence[str], node: Node) -> Rule:
        # Steps cannot be translated, so only the book's own language falls back on them.
        falls_back = path[0] in ("actions", "endings") and type(self.voice) is Voice
        text = self.text(node) or (_as_written(node) if falls_back else "")
        return Rule(self.title(path), text, self.facts(path, node), self.marks(path, node))

    def facts(self, path: Sequence[str], node: Node) -> list[tuple[str, str]]:
        """What a rule asks for, costs and forbids."""
        voice, scope = self.voice, ".".join(path)
        action = next((each for each in self.book.rules.actions if each.path == scope), None)
        by = action.by.name if action else self.root.text_of("actions_by", "player")
        actor = own(voice, "the game master") if node.flag("anytime") else self.kind(by)
        costs = (
            own(
                voice,
                "{currency}: {amount}",
                currency=self.word(name.text),
                amount=self.amount(amount, scope),
            )
            for name, amount in node.pairs_of("cost")
        )
        needs = (
            self.open_text(need.text_of("refusal"), scope, actor).rstrip(".")
            or own(voice, "the need {need} is not met", need=self.word(name.text))
            for name, need in node.pairs_of("needs")
        )
        facts = [
            (own(voice, "Who"), actor if action and (node.get("by") or action.anytime) else ""),
            (own(voice, "When"), own(voice, "at any time") if node.flag("anytime") else ""),
            (own(voice, "Time"), own(voice, "takes none") if node.flag("free") else ""),
            (own(voice, "Choose"), ", ".join(self.word(name.text) for name, _ in node.pairs_of("choose"))),
            (own(voice, "Cost"), "; ".join(costs)),
            (own(voice, "Limit"), self._limit(node.get("limit"), scope)),
            (own(voice, "Refusals"), " ".join(own(voice, "“{text}”", text=sentence(each)) for each in needs)),
        ]
        return [(one_line(label), sentence(text)) for label, text in facts if text]

    def kind(self, name: str) -> str:
        return self.name(("kinds", name)) if name != "player" else own(self.voice, "player")

    def _limit(self, node: Node | None, scope: str) -> str:
        found = LIMIT.fullmatch(node.text) if isinstance(node, Scalar) else None
        if found is None:
            return ""
        times = self._spoken(str(TIMES_IN_WORDS.get(found["times"], found["times"])), scope)
        name = self.name(("phases", found["phase"]))
        # A title such as "The second act" does not fit into this phrase.
        name = self.word(found["phase"]) if " " in name else name
        if times == "1":
            return own(self.voice, "once per {phase}", phase=name)
        return own(self.voice, "{times} times per {phase}", times=times, phase=name)

    def open_text(self, source: str, scope: str, actor: str) -> str:
        """A text of play, with words in place of the values that only play can tell."""
        language = self.voice.book.rules.root.text_of("language", ENGLISH)
        template = self.voice.template(template_of(source.rstrip(), language))

        def shown(hole: str, before: str) -> str:
            if hole == "actor":
                return f"[{actor}]"
            if self._is_fixed(hole, scope):
                return self._spoken(hole, scope)
            word = self.word(hole.rpartition(".")[2])
            # "At stop [stop]" would say it twice, whatever the word's ending.
            is_said = any(each.startswith(word[:5].lower()) for each in before.lower().split()[-1:])
            return f"[{word}]" if re.fullmatch(r"[\w.]+", hole) and not is_said else "…"

        return one_line(template.fill(list(map(shown, template.holes, template.parts))))

    def amount(self, node: Node | None, scope: str) -> str:
        """An expression as a number where it is fixed, and otherwise as a sum in words."""
        return self._spoken(written(node).removeprefix("return "), scope) if node else ""

    def fixed(self, code: str, scope: str) -> tuple[Value] | None:
        """The value of an expression that reads nothing but settings."""
        if not self._is_fixed(code, scope):
            return None
        report = Report()
        snippet = self.book.script().expression(loose_scalar(code, scope), report)
        try:
            return None if report.error_count else (self.game.evaluate(snippet),)
        except InputError:
            return None

    def _is_fixed(self, code: str, scope: str) -> bool:
        rules = self.book.rules
        names = [found[0] for found in _TOKEN.finditer(code) if found.lastgroup and found[0] not in KEYWORDS]
        return all(name in rules.settings and name not in rules.scopes.get(scope, ()) for name in names)

    def _spoken(self, code: str, scope: str) -> str:
        if code.isdecimal():
            return code
        if value := self.fixed(code, scope):
            return self.label(value[0])
        if choice := _CONDITIONAL.fullmatch(code):
            one, other = self._spoken(choice["one"], scope), self._spoken(choice["other"], scope)
            return own(self.voice, "{one} or {other}", one=one, other=other)
        formulas = self.root.get("formulas")
        # A formula is explained under its own name, so its values would only be clutter.
        code = re.sub(
            r"(\w+)\([^()]*\)", lambda call: call[1] if formulas and formulas.get(call[1]) else call[0], code
        )
        return one_line(_TOKEN.sub(lambda found: self._token(found, scope), code))

    def _token(self, found: re.Match[str], scope: str) -> str:
        if found["dice"]:
            count, sides = re.split("[dDwWkK]", found[0])
            return self.voice.wording("dice", count=count, sides=sides)
        if not found["name"]:
            return _SIGNS[found[0]]
        if found[0] not in KEYWORDS and self._is_fixed(found[0], scope):
            return self.label(self.book.rules.settings[found[0]])
        return self.word(found[0].rpartition(".")[2])


def _as_written(rule: Node) -> str:
    """For a rule without a `text`: an ending's condition, or an action's steps."""

    def flat(node: Node) -> str:
        if isinstance(node, Items):
            return "; ".join(map(flat, node.items))
        parts = (f"{key.text} {flat(value)}" for key, value in node.pairs())
        return written(node) if isinstance(node, Scalar) else f"({', '.join(parts)})"

    body = rule.get("when") or rule.get("do")
    return one_line(flat(body)) if body else ""


def written(node: Node) -> str:
    """An expression as one text, with what `original` stands for."""
    if isinstance(node, Items):
        return written(node.items[0]) if len(node.items) == 1 else "…"
    if isinstance(node, Rewritten) and node.original:
        was = written(node.original.get("do") or node.original).removeprefix("return ")
        return re.sub(r"\boriginal\b", lambda _: was if was.isalnum() else f"({was})", node.text)
    return node.text if isinstance(node, Scalar) else "…"


def _overlap(one: Sequence[str], other: Sequence[str]) -> bool:
    return all(mine == theirs for mine, theirs in zip(one, other, strict=False))
