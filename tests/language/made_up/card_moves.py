"""Makes up steps that move cards about, and plays them on plain lists. Each draw gives the lowest card."""

from random import Random

BOOK = """
    table:
      deck: {type: deck of number, default: 1 to 8, refill: yes}
      left: list of number
      right: list of number
"""


class CardTable:
    def __init__(self):
        self.top, self.shuffled = [], list(range(1, 9))
        self.piles = {"table.left": [], "table.right": [], "discards(table.deck)": []}

    def turn_up(self, count):
        """Settles the top so many cards."""
        discards = self.piles["discards(table.deck)"]
        while len(self.top) < count and (self.shuffled or discards):
            if not self.shuffled:
                self.shuffled, discards[:] = discards[:], []
            self.top.append(min(self.shuffled))
            self.shuffled.remove(self.top[-1])

    def draw(self, count):
        self.turn_up(count)
        drawn, self.top = self.top[:count], self.top[count:]
        return drawn

    def step(self, generator: Random):
        """Plays a random step, and gives it as a book writes it."""
        count, sort = generator.randrange(5), generator.choice(["draw", "peek", "deal", "move", "return"])
        left, right = self.piles["table.left"], self.piles["table.right"]
        source, target = generator.sample(list(self.piles), 2)
        if sort == "draw":
            left += self.draw(count)
            return f"table.left += draw(table.deck, {count})"
        if sort == "peek":
            self.turn_up(count)
            return f"peek(table.deck, {count})"
        if sort == "deal":
            dealt = self.draw(2 * count)
            left += dealt[::2]
            right += dealt[1::2]
            return f"deal(table.deck, {count}, [table.left, table.right])"
        moved = self.piles[source][:count]
        del self.piles[source][:count]
        (self.piles[target] if sort == "move" else self.shuffled).extend(moved)
        return f"move(take({source}, {count}), {source}, {target if sort == 'move' else 'table.deck'})"
