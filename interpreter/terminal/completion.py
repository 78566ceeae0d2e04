"""The words that Tab offers."""

from collections.abc import Iterable

from interpreter.bots import BOT_NAMES
from interpreter.runtime.waits import IDLE, SEVERAL, SHARE, Decision, Roll
from interpreter.session import descriptions, inspection
from interpreter.session.options import Offer, anytime_options, first_choice, offer_of
from interpreter.session.seats import PERSON
from interpreter.session.typed_lines import Several
from interpreter.source.diagnostics import RulebrewError
from interpreter.terminal.game_display import GameDisplay
from interpreter.terminal.prompt_commands import ORDERS


def next_words(display: GameDisplay, line: str) -> list[str]:
    """`line` has the whole words that are typed so far."""
    try:
        return list(dict.fromkeys(_next_words(display, line.strip().removeprefix("/"))))
    except RulebrewError:
        return []


def _next_words(display: GameDisplay, line: str) -> Iterable[str]:
    session, offer = display.session, display.offer
    game, voice, viewer = session.game, session.voice, display.shared.viewer
    name, _, rest = line.partition(" ")
    if (
        isinstance(game.pending, Roll)
        and not isinstance(game.pending.die.faces, range)
        and name not in ORDERS
    ):
        return [*map(game.id_of, game.pending.die.faces), *(() if line else ORDERS)]
    if not line:
        choices = offer_of(ahead, voice).legal if (ahead := first_choice(game)) else ()
        listed = offer.only(viewer.sees) if game.pending is IDLE else offer
        return [*(each.word for each in (*choices, *listed.legal)), *ORDERS]
    if name not in ORDERS or any(each.word == name for each in offer.legal):
        return _answers(display, offer, line)
    match name:
        case "odds":
            return _answers(display, offer, rest)
        case "gm":
            return _answers(display, Offer(legal=anytime_options(game, voice)), rest)
        case "why":
            return (each.word for each in offer.others) if rest == "not" else ["not"] * (not rest)
        case "rules" | "help":
            return (each.word for each in descriptions.declarations(game, voice))
        case "seat":
            return ["bot", PERSON, *BOT_NAMES] if rest else session.seats.things
        case "dice":
            return ["ask", "roll"]
        case "hint":
            return BOT_NAMES
        case "look" | "set" | "add" | "give" | "remove":
            if name == "set" and (found := viewer.names.find(rest)):
                return inspection.stored_fields(viewer.game, found[0])
            return (each.word for each in viewer.names.every())
    return []


def _answers(display: GameDisplay, offer: Offer, line: str) -> Iterable[str]:
    session, pending = display.session, display.session.game.pending
    if line and not (isinstance(pending, Decision) and pending.shape in (SEVERAL, SHARE)):
        try:
            game = session.preview(line, offer)[-1].after
        except Several as several:
            return (each.word for each in several.options)
        choosing = isinstance(game.pending, Decision) and game.pending.move
        offer = offer_of(game, session.voice) if choosing else Offer()
    return _seen_words(display, offer)


def _seen_words(display: GameDisplay, offer: Offer) -> Iterable[str]:
    """A later choice may be of things that must not appear while the screen is open to all."""
    viewer = display.shared.viewer
    return (each.word for each in offer.legal if viewer.sees(each.value))
