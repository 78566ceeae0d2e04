"""The order of play: phases inside one another, and the endings."""

from interpreter.render.own_words import own
from interpreter.render.printing.narrator import Narrator
from interpreter.render.printing.page import Rule, Section
from interpreter.rulebook import outline
from interpreter.source.nodes import Node, Scalar

_DEEPEST = 8


def order_sections(narrator: Narrator) -> list[Section]:
    voice, told = narrator.voice, set[str]()
    phases = {key.text: node for key, node in narrator.root.pairs_of("phases")}
    sections = []
    if "game" in phases:
        game = _phase(narrator, "game", told)
        sections.append(Section("", game.text, "steps", game.inner, facts=game.facts, marks=game.marks))
    inner = {name for node in phases.values() for name in _names(node, "phases")}
    # Those that steps begin, the outermost first.
    others = sorted(phases, key=lambda name: name in inner)
    called = [_phase(narrator, name, told) for name in others if name not in told]
    sections.append(Section(own(voice, "Phases that the rules call for"), layout="cards", rules=called))
    endings = [narrator.rule(("endings", key.text), node) for key, node in narrator.root.pairs_of("endings")]
    return [*sections, Section(own(voice, "How the game ends"), layout="cards", rules=endings)]


def _phase(narrator: Narrator, name: str, told: set[str], depth: int = 0) -> Rule:
    voice, path = narrator.voice, ("phases", name)
    node = outline.node_at(narrator.root, *path)
    if node is None or name in told:
        return Rule(narrator.title(path), own(voice, "As above."))
    told.add(name)
    repeat = node.text_of("repeat")
    times = narrator.amount(node.get("repeat"), f"phases.{name}") if repeat != "forever" else ""
    facts = [
        (own(voice, "Who"), own(voice, "Each in turn") if node.get("for_each") else ""),
        (own(voice, "Repeats"), f"{times} ×" if times else ""),
        (
            own(voice, "Repeats"),
            own(voice, "Until it ends") if not times and (repeat or node.get("until")) else "",
        ),
        (own(voice, "Actions"), ", ".join(_offered(narrator, each) for each in _names(node, "actions"))),
    ]
    inner = _names(node, "phases") if depth < _DEEPEST else []
    return Rule(
        narrator.title(path),
        narrator.text(node),
        [fact for fact in facts if fact[1]],
        narrator.marks(path, node),
        [_phase(narrator, each, told, depth + 1) for each in inner],
    )


def _offered(narrator: Narrator, name: str) -> str:
    actions = narrator.book.rules.actions
    if any(name in action.tags for action in actions):
        return own(narrator.voice, "any under “{tag}”", tag=narrator.title(("tags", name)))
    path = next((action.path for action in actions if action.name == name), f"actions.{name}")
    return narrator.title(path.split("."))


def _names(node: Node, key: str) -> list[str]:
    return [each.text for each in node.items_of(key) if isinstance(each, Scalar)]
