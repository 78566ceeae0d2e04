"""Keys that are each allowed, but that mean nothing together or without a partner."""

from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Broken, Mapping, Node, Scalar

_FORMS = ("one_of", "several_of", "share", "type")


def question_is_sound(report: Report, node: Node) -> bool:
    return (
        _only_one(report, node, _FORMS, "Keep one of them: a question has one form.")
        and _partnered(report, node, ("share",), ("among",), "Add `among:` with those who may receive.")
        and _partnered(report, node, ("among",), ("share",), "To pick one of them, write `one_of` instead.")
        and _partnered(
            report,
            node,
            ("at_least", "at_most"),
            ("several_of", "share"),
            "To pick several, write `several_of`. To ask for a number, write it like `one_of: 1 to 5`.",
        )
    )


def field_is_sound(report: Report, name: Scalar, node: Node) -> bool:
    if isinstance(node, Mapping) and not {"type", "default", "value"} & node.values.keys():
        message = f"`{name.text}` has no `default`, `type` or `value`."
        report.error("missing-key", message, name.span, "Add its starting value, as in `default: 0`.")
        return False
    remedy = "`value` is worked out whenever it is read. For a field that steps change, write only `default`."
    stored = ("default", "resets", "two_way", "refill")
    return all(_only_one(report, node, ("value", key), remedy) for key in stored)


def trigger_is_sound(report: Report, node: Node) -> bool:
    remedy = "Keep one of them, and write a second trigger for the other."
    return _only_one(report, node, ("before", "instead_of", "after"), remedy)


def check_phase(report: Report, node: Node) -> None:
    remedy = "Move it to the phase that lists the `actions`, or remove it."
    _partnered(report, node, ("optional", "offer_to"), ("actions",), remedy)
    _partnered(report, node, ("keep_repeats",), ("for_each",), "Add `for_each`, or remove it.")
    if node.flag("simultaneous"):
        for key in ("for_each", "actions"):
            _partnered(report, node, ("simultaneous",), (key,), f"Add `{key}`, or remove it.")
        remedy = "A simultaneous phase has one action for each actor. Move the rest to a phase around it."
        for key in ("start", "do", "phases", "repeat", "until", "end", "keep_repeats"):
            _only_one(report, node, ("simultaneous", key), remedy)


def _written(node: Node, keys: tuple[str, ...]) -> list[Scalar]:
    return [node.keys[key] for key in node.values if key in keys] if isinstance(node, Mapping) else []


def _only_one(report: Report, node: Node, rivals: tuple[str, ...], remedy: str) -> bool:
    keys = _written(node, rivals)
    if len(keys) > 1:
        report.error(
            "misplaced-key", f"`{keys[1].text}` cannot go with `{keys[0].text}`.", keys[1].span, remedy
        )
    return len(keys) < 2


def _partnered(
    report: Report, node: Node, keys: tuple[str, ...], partners: tuple[str, ...], remedy: str
) -> bool:
    found = _written(node, keys)
    if not found or _written(node, partners):
        return True
    if not any(isinstance(value, Broken) for _, value in node.pairs()):
        message = f"`{found[0].text}` means nothing without `{'` or `'.join(partners)}`."
        report.error("misplaced-key", message, found[0].span, remedy)
    return False
