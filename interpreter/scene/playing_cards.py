"""The usual look of a card that has a `rank` and a `suit`, where the layout gives none."""

from interpreter.ir.layout import FromField, KindLayout, Paint

_RANKS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_BLACK, _RED = "#1d2330", "#c8202f"

PLAYING_CARD = KindLayout(paint=Paint(FromField("suit"), FromField("suit")), corner=("rank", "suit"))
CARD_WORDS = {
    "clubs": Paint(_BLACK, "♣"),
    "diamonds": Paint(_RED, "♦"),
    "hearts": Paint(_RED, "♥"),
    "spades": Paint(_BLACK, "♠"),
    **{word: Paint(icon=str(number)) for number, word in enumerate(_RANKS, 2)},
    **{word: Paint(icon=word[0].upper()) for word in ("jack", "queen", "king", "ace")},
}
