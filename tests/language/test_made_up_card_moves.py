from random import Random

import pytest

from interpreter.runtime.waits import Draw
from tests.language.made_up.card_moves import BOOK, CardTable


@pytest.mark.parametrize("seed", range(10))
def test_cards_end_up_where_plain_lists_put_them(table, seed):
    generator, model = Random(seed), CardTable()
    game = table(BOOK).run(*(model.step(generator) for _ in range(25)))
    while isinstance(game.game.pending, Draw):
        game.answer(min(game.game.pending.cards))
    assert {pile: list(game.value(pile)) for pile in model.piles} == model.piles
    assert list(game.value("cards(table.deck)")) == sorted(model.top + model.shuffled)
