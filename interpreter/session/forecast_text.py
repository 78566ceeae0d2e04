"""A forecast in a few lines: what is uncertain first, what is certain last."""

from fractions import Fraction
from typing import NamedTuple

from interpreter.game import Game
from interpreter.narration.records import Fragment, Line, line
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Phrase, Template, Value
from interpreter.session.forecast import Forecast, Subject, value_now
from interpreter.source.plain_text import one_line, sentence

MOST_EVENTS, MOST_FIELDS, MOST_VALUES, MOST_DEFAULTS = 10, 8, 8, 4


class Odds(NamedTuple):
    """`events` may or may not happen. `lines` tell the rest, and `note` how it was all worked out."""

    events: list[tuple[Fraction, Line]]
    lines: list[Line]
    note: str


def forecast_lines(found: Forecast, game: Game, voice: Voice) -> list[Line]:
    events, lines, note = odds_of(found, game, voice)
    return [*(each for _, each in events), *lines, line("note", note, depth=1)]


def odds_of(found: Forecast, game: Game, voice: Voice) -> Odds:
    """A line about one event opens with its chance."""
    teller = _Teller(found, game, voice)
    certain = {subject for subject, chances in found.chances.items() if 1 in chances.values()}
    fields = [each for each, chances in found.chances.items() if len(chances) > 1]
    events = [each for each, chances in found.chances.items() if len(chances) == 1 and each not in certain]
    fields.sort(key=lambda each: -sum(found.chances[each].values()))
    events.sort(key=lambda each: (each[0] != "ends", -sum(found.chances[each].values())))
    singles = [(max(found.chances[each].values()), teller.single(each)) for each in events[:MOST_EVENTS]]
    lines = [teller.spread(each) for each in fields[:MOST_FIELDS]]
    if left_out := len(events[MOST_EVENTS:]) + len(fields[MOST_FIELDS:]):
        lines.append(line("note", f"… and {left_out} less likely changes.", depth=1))
    if sure := [teller.only(each) for each in found.chances if each in certain and each[0] != "says"]:
        lead = "In every try" if found.tries or found.guesses else "For certain"
        lines.append(line("text", f"{lead}: {'; '.join(sure[:MOST_EVENTS])}", depth=1))
    if not singles and not lines:
        lines.append(line("text", "Nothing would change.", depth=1))
    return Odds(singles, lines, teller.note())


class _Teller:
    def __init__(self, found: Forecast, game: Game, voice: Voice) -> None:
        self.found, self.game, self.voice = found, game, voice

    def percent(self, chance: Fraction) -> str:
        shown = f"{float(chance):.{0 if self.found.tries or self.found.guesses else 1}%}"
        return {"0%": "<1%", "0.0%": "<0.1%", "100%": ">99%", "100.0%": ">99.9%"}.get(shown, shown)

    def label(self, value: Value) -> str:
        world = max(self.found.worlds.get(value, []), self.game.world, key=len)
        return one_line(self.voice.label(world, value))

    def event(self, subject: Subject) -> str:
        sort, first, *others = subject
        voice = self.voice
        if sort == "says":
            return sentence(self._said(first))
        if sort == "ends":
            return sentence(voice.ending(self.game.world, first))
        key = {"gains": "given", "loses": "lost", "enters": "made", "leaves": "removed"}[sort]
        return sentence(voice.wording(key, holder=self.label(first), thing=self.label([first, *others][-1])))

    def _said(self, template: Template) -> str:
        """Whatever differs from one outcome to the next is left open."""
        said = self.found.said[template].items()
        shown = [
            {self.voice.label(world, phrase.values[at]) for phrase, world in said}
            for at in range(len(template.holes))
        ]
        values = tuple(each.pop() if len(each) == 1 else "…" for each in shown)
        return self.voice.phrase(self.game.world, Phrase(template, values))

    def _field(self, subject: Subject) -> str:
        _, thing, name = subject
        word = one_line(self.voice.word(name))
        return word if thing == self.game.book.rules.table else f"{self.label(thing)}: {word}"

    def only(self, subject: Subject) -> str:
        """Of a subject with one outcome."""
        if subject[0] != "field":
            return self.event(subject)
        (value,) = self.found.chances[subject]
        return f"{self._field(subject)} {self.label(value_now(self.game, subject))} → {self.label(value)}"

    def single(self, subject: Subject) -> Line:
        chance = Fragment(self.percent(max(self.found.chances[subject].values())), "chance")
        return line("text", chance, f"  {sentence(self.only(subject))}", depth=1)

    def spread(self, subject: Subject) -> Line:
        now, chances = value_now(self.game, subject), dict(self.found.chances[subject])
        if unchanged := 1 - sum(chances.values()):
            chances[now] = Fraction(unchanged)
        likeliest = sorted(chances, key=lambda each: -chances[each])[:MOST_VALUES]
        numeric = all(type(each) in (int, Fraction) for each in chances)
        shown = [(self.label(each), chances[each]) for each in (sorted(likeliest) if numeric else likeliest)]
        if others := 1 - sum(chances[each] for each in likeliest):
            shown.append(("other", Fraction(others)))
        parts: list[str | Fragment] = [f"{sentence(self._field(subject))} {self.label(now)} →"]
        for at, (label, chance) in enumerate(shown):
            parts += (f"{',' * bool(at)} {label} ", Fragment(f"({self.percent(chance)})", "chance"))
        if numeric and len(chances) > 2:
            parts.append(f"; on average {float(sum(value * each for value, each in chances.items())):.2f}")
        return line("text", *parts, depth=1)

    def note(self) -> str:
        found, voice = self.found, self.voice
        exact = f"These chances are exact{' to within 0.001%' * bool(found.cut_short)}."
        notes = [f"Estimated from {found.tries:,} tries." if found.tries else exact]
        if found.guesses:
            notes = [f"Estimated from {found.guesses:,} guesses at what is hidden from you."]
        if found.is_sealed:
            notes.append("All choices that you have not made are taken at random, and then turned up.")
        if found.cut_short and found.tries:
            notes.append("The action is long, so some tries show only its first part.")
        if found.assumed:
            answers = [f"{voice.word(name)}: {voice.label(*each)}" for name, each in found.assumed.items()]
            answers[MOST_DEFAULTS:] = ["…"] * (len(answers) > MOST_DEFAULTS)
            notes.append(one_line(f"Open questions took their defaults ({'; '.join(answers)})."))
        return " ".join(notes)
