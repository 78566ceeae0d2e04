"""What stands on the cards that a line of the story names, so that a drawn card can be read there."""

from interpreter.game import Game
from interpreter.narration.records import Line
from interpreter.narration.rule_texts import text_of
from interpreter.narration.voice import Voice
from interpreter.scene.plans import plan_of
from interpreter.web.replies import Record

_MOST_CARDS = 2


class CardTexts:
    """Only the book's own words about the entries of decks, which are no secret."""

    def __init__(self, game: Game) -> None:
        self._game, plan = game, plan_of(game.book)
        kinds = ((entry, game.world[entry.thing].kind) for entry in game.book.rules.entries)
        self._paths = {
            game.id_of(entry.thing): entry.path
            for entry, kind in kinds
            if plan[kind].form == "card" and plan.is_dealt(kind)
        }

    def of(self, line: Line, voice: Voice) -> Record:
        """Nothing for a line that lists many cards, such as a deal."""
        named = {each.thing: each.text for each in line.fragments if each.thing and each.thing in self._paths}
        if line.sort not in ("say", "draw") or len(named) > _MOST_CARDS:
            return {}
        cards = [
            {"name": name, "text": text}
            for thing, name in named.items()
            if (text := text_of(self._game, voice, voice.declaration(self._paths[thing])))
        ]
        return {"cardTexts": cards} if cards else {}
