"""Warnings about what a book declares and never uses."""

from collections.abc import Iterable, Sequence

from interpreter.checker.context import Context
from interpreter.ir.rules import FIRST_PHASE
from interpreter.rulebook.sources import Change
from interpreter.source.diagnostics import Diagnostic, suggest
from interpreter.source.nodes import Mapping, Node
from interpreter.source.spans import Span

UNUSED_CODES = ("unused-rule", "unused-setting")
_SECTIONS = {
    "settings": (
        "unused-setting",
        "No rule reads the setting `{}`, so changing it does nothing.",
        "Use it in a rule",
    ),
    "lookups": ("unused-rule", "No rule reads the lookup `{}`.", "Use it in a rule"),
    "formulas": ("unused-rule", "No rule uses the formula `{}`.", "Call it from a rule"),
    "procedures": ("unused-rule", "No rule uses the procedure `{}`.", "Call it from a rule"),
    "currencies": ("unused-rule", "Nothing costs `{}`.", "Name it in a `cost`"),
    "tags": ("unused-rule", "No action has the tag `{}`.", "Add it to an action's `tags`"),
    "phases": ("unused-rule", "The phase `{}` is never played.", "List it in another phase's `phases`"),
    "endings": ("unused-rule", "Nothing leads to the ending `{}`.", "Give it a `when`"),
}


def warn_of_unused(context: Context) -> None:
    """Knows only the book itself. Validation withdraws the warnings about what its scenarios use."""
    for section, (code, message, remedy) in _SECTIONS.items():
        for name, _ in context.root.pairs_of(section):
            if f"{section}.{name.text}" not in context.used:
                advice = f"{remedy}, or remove it."
                if section == "phases" and FIRST_PHASE not in context.phases:
                    advice = "Play begins with the phase named `game`. Give it that name, or list it there."
                context.report.warn(code, message.format(name.text), name.span, advice)
    _warn_of_actions(context)
    _warn_of_triggers(context)


def declarations_of(root: Node, paths: Iterable[str]) -> set[Span]:
    """Where the rules with these paths are declared, which is where a warning of their disuse stands."""
    sections = ((root.get(section), name) for section, _, name in (path.partition(".") for path in paths))
    return {
        node.keys[name].span for node, name in sections if isinstance(node, Mapping) and name in node.keys
    }


def without_leftovers(root: Node, found: list[Diagnostic], changes: Sequence[Change]) -> list[Diagnostic]:
    """Drops the warnings about parts of the book that its house rules do not touch.

    A house rule that replaces content leaves rules unused, and its author cannot edit the book.
    """
    if not changes:
        return found
    own_files = {each.span.file for each in changes}
    touched = declarations_of(root, {".".join(each.path[:2]) for each in changes})
    return [
        each
        for each in found
        if each.code not in (*UNUSED_CODES, "never-offered")
        or each.span.file in own_files
        or each.span in touched
    ]


def _warn_of_triggers(context: Context) -> None:
    for owner in (context.root, *(entry.node for entry in context.rules.entries)):
        for name, node in owner.pairs_of("triggers"):
            if not (node.items_of("do") or node.get("cost") or node.get("instead_of")):
                message = f"The trigger `{name.text}` has no steps, so it does nothing."
                context.report.warn("unused-rule", message, name.span, "Add them under `do`, or remove it.")


def _warn_of_actions(context: Context) -> None:
    known = sorted({*context.named_tags, *(tag.text for tag, _ in context.root.pairs_of("tags"))})
    tags = {tag for action in context.rules.actions for tag in action.tags}.intersection(known)
    for action in context.rules.actions:
        strays = [tag for tag in context.action_tags[action] if tag.text not in known]
        for tag in strays if context.phases else ():
            message = f"Nothing offers or hooks the tag `{tag.text}`, so it does nothing."
            remedy = suggest(tag.text, sorted(tags), "List it in a phase's `actions`, or remove it.")
            context.report.warn("unused-rule", message, tag.span, remedy)
        if context.phases and not strays and action.path not in context.used and not action.anytime:
            message = f"No phase or window offers the action `{action.name}`, so nobody can take it in play."
            remedy = "Add its name, or one of its tags, to a phase's `actions`."
            context.report.warn("never-offered", message, action.span, remedy)
