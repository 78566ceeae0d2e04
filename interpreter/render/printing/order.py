"""The order of play: phases inside one another, and the endings."""

from interpreter.ir.rules import FIRST_PHASE
from interpreter.narration.own_words import own
from interpreter.render.printing.page import Rule, Section
from interpreter.render.printing.rule_prose import Narrator, written
from interpreter.rulebook import outline
from interpreter.runtime.types import THING, Kind
from interpreter.source.nodes import Node
from interpreter.source.plain_text import sentence

_DEEPEST = 8


def order_sections(narrator: Narrator) -> list[Section]:
    voice, told = narrator.voice, set[str]()
    phases = {key.text: node for key, node in narrator.parts("phases")}
    sections = []
    if FIRST_PHASE in phases:
        game = _phase(narrator, FIRST_PHASE, told)
        sections.append(Section("", game.text, "steps", game.inner, facts=game.facts, marks=game.marks))
    inner = {name for node in phases.values() for name in node.texts_of("phases")}
    # Those that steps begin, the outermost first.
    others = sorted(phases, key=lambda name: (name in inner, not phases[name].get("phases")))
    called = [_phase(narrator, name, told) for name in others if name not in told]
    sections.append(Section(own(voice, "Phases that the rules call for"), layout="cards", rules=called))
    endings = [narrator.rule(("endings", key.text), node) for key, node in narrator.parts("endings")]
    return [*sections, Section(own(voice, "How the game ends"), layout="cards", rules=endings)]


def _phase(narrator: Narrator, name: str, told: set[str], depth: int = 0) -> Rule:
    voice, path = narrator.voice, ("phases", name)
    node = outline.node_at(narrator.root, *path)
    if node is None or name in told:
        return Rule(narrator.title(path), own(voice, "As above."))
    told.add(name)
    scope = f"phases.{name}"
    actor = narrator.book.rules.scopes.get(scope, {}).get("actor")
    each = narrator.kind(actor.name) if isinstance(actor, Kind) and actor is not THING else "…"
    facts = [
        (own(voice, "When"), _condition(narrator, node.get("when"), scope)),
        (own(voice, "For each"), sentence(each) if node.get("for_each") else ""),
        (own(voice, "Choices"), own(voice, "In secret, all at once") if node.flag("simultaneous") else ""),
        (own(voice, "Repeats"), _repetition(narrator, node, scope)),
        (own(voice, "Actions"), _offered(narrator, node.texts_of("actions"))),
    ]
    inner = node.texts_of("phases") if depth < _DEEPEST else []
    return Rule(
        narrator.title(path),
        narrator.text(node),
        [fact for fact in facts if fact[1]],
        narrator.marks(path, node),
        [_phase(narrator, each, told, depth + 1) for each in inner if narrator.shows("phases", each)],
    )


def _condition(narrator: Narrator, when: Node | None, scope: str) -> str:
    """Only what the settings decide. Any other condition is for the phase's text to tell."""
    is_off = when is not None and narrator.fixed(written(when), scope) == (False,)
    return own(narrator.voice, "Not with these settings") if is_off else ""


def _repetition(narrator: Narrator, node: Node, scope: str) -> str:
    repeat = node.text_of("repeat")
    if repeat in ("", "forever"):
        return own(narrator.voice, "Until it ends") if repeat or node.get("until") else ""
    times = narrator.amount(node.get("repeat"), scope)
    may_end_early = node.get("until") or node.flag("optional")
    return own(narrator.voice, "Up to {times} ×", times=times) if may_end_early else f"{times} ×"


def _offered(narrator: Narrator, names: list[str]) -> str:
    voice, every = narrator.voice, narrator.book.rules.actions
    actions = [each for each in every if narrator.shows(*each.path.split("."))]
    if narrator.for_players:
        names = [name for name in names if any(name in (each.name, *each.tags) for each in actions)]
    tags = [name for name in names if any(name in action.tags for action in actions)]
    paths = {action.name: action.path for action in actions}
    shown = [narrator.title(paths.get(name, name).split(".")) for name in names if name not in tags]
    if tags:
        titles = (own(voice, "“{text}”", text=narrator.title(("tags", tag))) for tag in tags)
        shown.append(own(voice, "any under {tags}", tags=", ".join(titles)))
    return sentence(", ".join(shown))
