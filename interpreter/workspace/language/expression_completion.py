"""Completion inside an expression, a one-line step, or the `{…}` of a text."""

import re

from interpreter.checker.symbols.index import EVERYWHERE, Symbol, SymbolIndex
from interpreter.rulebook.outline import BASIC_TYPES
from interpreter.runtime.builtins import BUILTINS
from interpreter.runtime.types import NO_RESULT, TRUTH, Type
from interpreter.workspace.language.descriptions import JOINING_WORDS, ORIGINAL, STEP_WORDS, VALUE_WORDS
from interpreter.workspace.language.probes import MARKER, PROBE_FILE, Probe, readable_expression
from interpreter.workspace.language.repairs import closers
from interpreter.workspace.language.scenario_completion import players
from interpreter.workspace.language.suggestions import Suggestion, keywords, named, of_sort, suits, values

_ORDER = (
    "local", "parameter", "setting", "formula", "built-in", "plural", "lookup", "die", "catalog", "word",
    "table", "entry", "choice", "kind", "procedure",
)  # fmt: skip
# What only one sort of name can follow.
_LEADS = {r"^(?:end|play)\s+$|\bduring\(\s*$": "phase", r"^finish\s+with\s+$": "ending"}
_COMPARED = re.compile(r"(?<![\w.])([\w.]+)\s*(?:[=!]?=|\sis(?:\s+not)?\s)\s*$")
_KIND_OR_ENTRY = re.compile(r"\sis\s+(?:not\s+)?$|\bcreate\(\s*$|\b(?:has|held|rating)\([^(),]*,\s*$")
# Only this much of the text before the cursor is looked at.
_NEAR = 200


def complete_text(probe: Probe) -> list[Suggestion]:
    before, _, after = probe.spot.scalar.text.partition(MARKER)
    opened = re.search(r"\{([^{}]*)$", before.replace("{{", ""))
    if opened is None:
        return []
    hole = readable_expression(opened[1] + MARKER + after.partition("}")[0])
    return _names(probe, f"{{{hole}}}", opened[1])


def complete_expression(probe: Probe, wanted: Type | None = None, is_step: bool = False) -> list[Suggestion]:
    before = probe.before
    if closers(before)[:1] in ("'", '"'):
        return complete_text(probe)
    for lead, sort in _LEADS.items():
        if re.search(lead, before):
            return named(of_sort(probe.index, sort))
    if re.fullmatch(r"let\s+\w+\s+be\s[\w\s]*", before):
        return type_names(probe.index)
    if re.search(r"^let\s+$|\bfor\s+$", before):
        return []
    is_start = is_step and not before.strip()
    found = _names(probe, readable_expression(probe.spot.scalar.text), before, wanted, is_start)
    return keywords(STEP_WORDS) + found if is_start else found


def type_names(index: SymbolIndex) -> list[Suggestion]:
    declared = named(of_sort(index, "kind", "choice"))
    return declared + values(BASIC_TYPES, "a type") + values(("list of", "deck of"), "a type", " ")


def _names(
    probe: Probe, value: str, before: str, wanted: Type | None = None, is_start: bool = False
) -> list[Suggestion]:
    before = before[-_NEAR:]
    last = re.search(r"(\w+|[)\]\"'])\s+$", before)
    if last and last[1] not in (*JOINING_WORDS, "not", "return", "as"):
        return keywords(JOINING_WORDS)
    if re.search(r"(?<![\w.])\d+\.$", before) or probe.typed.text[:1].isdigit():
        return []
    index, at = probe.index_for(value), value.index(MARKER)
    known = index.names_at(PROBE_FILE, at) + (players(probe) if probe.document.role == "scenario" else [])
    if before.endswith("."):
        return _written(index.members_at(PROBE_FILE, at) or _guessed_members(index, known, before))
    if before.strip():
        compared = _COMPARED.search(before)
        wanted = _type_of(index, known, compared[1].split(".")) if compared else None
    if _KIND_OR_ENTRY.search(before):
        known = of_sort(index, "kind", "entry") + [each for each in known if each.sort in _ORDER[:2]]
        return named(sorted(known, key=lambda each: not suits(each.type, wanted))) + keywords(["nothing"])

    def rank(symbol: Symbol) -> tuple[bool, bool, int, int]:
        is_own = symbol.sort in _ORDER[:2]
        is_apt = (is_own or _changes_game(symbol)) if is_start else symbol.type is not NO_RESULT
        order = _ORDER.index(symbol.sort) if symbol.sort in _ORDER else len(_ORDER)
        return (
            not suits(symbol.type, wanted) or symbol.sort == "kind",
            not is_apt,
            order,
            -index.use_count(symbol),
        )

    found = _written(sorted(known, key=rank))
    if is_start:
        return found
    first = keywords(ORIGINAL) if probe.spot.levels[1].path == ("change",) else []
    first += keywords(["yes", "no"] if wanted is TRUTH else [])
    own = sum(each.sort in _ORDER[:2] or suits(each.type, wanted) for each in known)
    return first + found[:own] + _parameters(index, before) + found[own:] + keywords(VALUE_WORDS)


def _parameters(index: SymbolIndex, before: str) -> list[Suggestion]:
    """After a comma, a call may give its values by name."""
    call = re.search(r"(\w+)\((?:[^()]|\([^()]*\))*,\s*$", before)
    paths = [each.path for each in of_sort(index, "formula", "procedure") if call and each.name == call[1]]
    return named((each for each in of_sort(index, "parameter") if each.path in paths), " = ")


def _written(symbols: list[Symbol]) -> list[Suggestion]:
    return [suggestion for each in symbols for suggestion in named([each], _opening(each))]


def _opening(symbol: Symbol) -> str:
    if symbol.sort in ("formula", "procedure") or (symbol.sort == "built-in" and symbol.type is None):
        return "()" if symbol.type_words.startswith(f"{symbol.name}()") else "("
    return "[" if symbol.sort == "lookup" else ""


def _changes_game(symbol: Symbol) -> bool:
    if symbol.sort == "built-in":
        return symbol.name == "table" or any(not form.pure for form in BUILTINS.get(symbol.name, ()))
    return symbol.sort == "procedure"


def _guessed_members(index: SymbolIndex, known: list[Symbol], before: str) -> list[Symbol]:
    """For a place that the checker did not reach, or a name whose `for` has not been typed yet."""
    chain = re.split(r"[^\w.]", before[:-1])[-1].split(".")
    if members := index.members(_type_of(index, known, chain)) or index.named(("sections", chain[-1])):
        return members
    is_new = chain[0] and chain[0] not in (each.name for each in (*known, *index.named(EVERYWHERE)))
    return of_sort(index, "field") if is_new and len(chain) == 1 else []


def _type_of(index: SymbolIndex, known: list[Symbol], chain: list[str]) -> Type | None:
    found = None
    for word in chain:
        found = next((each.type for each in known if each.name == word), None)
        known = index.members(found)
    return found
