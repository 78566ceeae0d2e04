"""An answer or an action that the rules do not allow."""

from interpreter.runtime.labels import label_of
from interpreter.runtime.templates import template_of
from interpreter.runtime.trace import Point
from interpreter.runtime.values import Phrase, Template, Value
from interpreter.runtime.world import World
from interpreter.source.diagnostics import RulebrewError

NOT_OFFERED = "not_offered"
NOT_OFFERED_NOW = template_of("{actor} cannot take the action {action} now")
NOT_AN_OPTION = template_of("{answer} is no possible answer for {question}")
NO_OPTIONS = template_of("there is no possible answer for {question}")


class Refusal(RulebrewError):
    """The rules do not allow an answer, and the game is unchanged. `name` is what `refused` calls it."""

    def __init__(self, name: str, reason: Phrase, world: World, need: Point | None = None) -> None:
        super().__init__(name, reason, world, need)
        self.name, self.reason, self.world, self.need = name, reason, world, need

    def __str__(self) -> str:
        return label_of(self.world, self.reason)


def refuse(name: str, template: Template, world: World, *values: Value) -> Refusal:
    return Refusal(name, Phrase(template, values), world)
