"""Warnings about what a book declares and never uses."""

from interpreter.checker.context import Context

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
    for section, (code, message, remedy) in _SECTIONS.items():
        for name, _ in context.root.pairs_of(section):
            if f"{section}.{name.text}" not in context.used:
                context.report.warn(code, message.format(name.text), name.span, f"{remedy}, or remove it.")
    for action in context.rules.actions if context.phases else ():
        if action.path not in context.used and not action.anytime:
            message = f"No phase or window offers the action `{action.name}`, so nobody can take it in play."
            context.report.warn(
                "never-offered",
                message,
                action.span,
                "Add its name, or one of its tags, to a phase's `actions`.",
            )
