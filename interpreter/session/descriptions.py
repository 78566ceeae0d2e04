"""A rulebook's own words about a rule or a thing."""

from interpreter.game import Game
from interpreter.narration.records import Fragment, Line, line
from interpreter.narration.rule_texts import text_of
from interpreter.narration.voice import Voice
from interpreter.rulebook.merged_text import merged_lines
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Move
from interpreter.session.hints import Hint
from interpreter.session.option_matching import begun, named, quoted, words_of
from interpreter.session.options import Option, folded
from interpreter.source.diagnostics import suggest
from interpreter.source.nodes import Mapping, Scalar
from interpreter.source.plain_text import clean, one_line, sentence

MOST_RULES = 4
MOST_LINES = 30


def path_of(game: Game, value: Value) -> str:
    """The address of the action, entry or kind that explains a value."""
    if isinstance(value, Move):
        return value.action.path
    if not isinstance(value, Thing):
        return ""
    origin = game.world[value]
    entries = (each.path for each in game.book.rules.entries if each.thing == origin.entry)
    return next(entries, f"kinds.{origin.kind.name}")


def summary(game: Game, voice: Voice, value: Value) -> str:
    """A line for a menu: an action's text, or the numbers and text with which an entry is declared."""
    world = game.world
    is_entry = isinstance(value, Thing) and world[value].entry == value
    node = voice.declaration(path_of(game, value)) if is_entry or isinstance(value, Move) else None
    if node is None:
        return ""
    fields = world[value].kind.fields if is_entry else {}
    # A place's numbers say where it is drawn, or what has since happened there.
    is_place = any(each.two_way for each in fields.values())
    numbers = [
        f"{voice.word(name)} {voice.label(world, world[value + field.offset])}"
        for name, field in (() if is_place else fields.items())
        if node.get(name) and not field.derived and type(world[value + field.offset]) is int
    ]
    return one_line(". ".join(each for each in (", ".join(numbers), text_of(game, voice, node)) if each))


def overview(game: Game, voice: Voice) -> list[Line]:
    """The book's introduction, and the phases that are running."""
    lines = [line("text", text_of(game, voice, game.book.rules.root))]
    for phase in game.phases:
        path = f"phases.{phase}"
        if text := text_of(game, voice, voice.declaration(path)):
            name = Fragment(f"{sentence(voice.name(phase, path))}: ", "name")
            lines.append(line("text", name, text, depth=1, path=path))
    for key, node in game.book.rules.root.pairs_of("endings"):
        path = f"endings.{key.text}"
        name = Fragment(f"{sentence(voice.wording('ending', ending=voice.name(key.text, path)))}. ", "name")
        lines.append(line("text", name, text_of(game, voice, node), depth=1, path=path))
    return [each for each in lines if each.text]


def declarations(game: Game, voice: Voice) -> list[Option]:
    """Every rule, entry, kind and setting, with its address as its value."""
    rules = game.book.rules
    paths = [(each.name, each.path) for each in rules.points if each.sort not in ("branch", "refusal")]
    paths += [(each.id, each.path) for each in rules.entries]
    for section in ("kinds", "settings", "choices", "lookups", "dice", "table", "tags", "currencies"):
        paths += [(name.text, f"{section}.{name.text}") for name, _ in rules.root.pairs_of(section)]
    for kind, node in rules.root.pairs_of("kinds"):
        paths += [(name.text, f"kinds.{kind.text}.fields.{name.text}") for name, _ in node.pairs_of("fields")]
    return [
        Option(path, label, name, frozenset(map(folded, (name, label, path))))
        for name, path in dict.fromkeys(paths)
        if voice.declaration(path) and (label := one_line(voice.name(name, path)))
    ]


def rules_named(game: Game, voice: Voice, text: str) -> list[Line]:
    known, words = declarations(game, voice), words_of(text)
    found = named(known, words) or begun(known, words)
    if not found or found[1]:
        remedy = suggest(text.replace(" ", "_"), (each.word for each in known), "Tab lists the names.")
        raise Hint(f"No rule is called {quoted(words)}. {remedy}")
    if len(found[0]) > MOST_RULES:
        raise Hint("That could mean " + ", ".join(f"`{each.value}`" for each in found[0][:20]) + ".")
    return [told for each in found[0] for told in rule_lines(game, voice, each.value)]


def rule_lines(game: Game, voice: Voice, path: str) -> list[Line]:
    """The rule's text, then the rule as it is written, house rules included."""
    node, name = voice.declaration(path), path.rpartition(".")[2]
    if node is None:
        raise Hint("The rulebook says nothing more about that.")
    heading = Fragment(sentence(voice.name(name, path)), "name"), Fragment(f"  {one_line(path)}", "aside")
    body = node
    if isinstance(node, Mapping):
        body = Mapping(node.span)
        for key, value in node.pairs():
            if key.text not in ("text", "name"):
                body.put(key, value)
    written = [clean(each.text) for each in merged_lines(Scalar(node.span, name), body)]
    if len(written) > MOST_LINES:
        written[MOST_LINES:] = [
            f"  … and {len(written) - MOST_LINES} more lines, at {one_line(str(node.span))}"
        ]
    about = text_of(game, voice, node)
    return [
        line("text", *heading, span=node.span, path=path),
        *([line("text", about, depth=1)] if about else ()),
        *(line("note", each, depth=1) for each in written),
    ]
