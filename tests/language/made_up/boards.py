"""Made-up programs that also read, change and search the cells of a track that loops."""

from operator import add, sub

from tests.language.made_up.procedures import Program

LENGTH = 5


def coins(run):
    return vars(run).setdefault("coins", [1] * LENGTH)


class BoardProgram(Program):
    """The evaluator knows a cell by its place, from 0."""

    def __init__(self, seed):
        super().__init__(seed)
        self.book["grids"] = {"road": {"shape": "track", "loop": "yes", "map": ["." * LENGTH]}}
        self.book["kinds"] = {"cell": {"fields": {"coins": "1"}}}

    def cell(self, names, depth, pure):
        text, steps = self.number(names, depth, pure)
        return f"next_cell(road_1, forward, {text})", lambda *at: steps(*at) % LENGTH

    def number(self, names, depth, pure=False):
        if not depth or self.random.random() < 0.7:
            return super().number(names, depth, pure)
        (cell, start), (other, goal) = self.cell(names, depth - 1, pure), self.cell(names, depth - 1, pure)
        if self.random.random() < 0.5:
            return f"{cell}.coins", lambda run, known: coins(run)[start(run, known)]
        text, toll = self.number(names, depth - 1, pure=True)

        def distance(run, known):
            first, last = start(run, known), goal(run, known)
            ways = [
                [(first + sign * step) % LENGTH for step in range(1, sign * (last - first) % LENGTH + 1)]
                for sign in (1, -1)
            ]
            return min(sum(abs(coins(run)[each] + toll(run, known)) for each in way) for way in ways)

        return f"distance({cell}, {other}, cost = abs(it.coins + {text}))", distance

    def change(self, names):
        if self.random.random() < 0.5:
            return super().change(names)
        sign, operation = self.random.choice([("=", lambda old, new: new), ("+=", add), ("-=", sub)])
        (cell, place), (text, value) = self.cell(names, 1, pure=False), self.number(names, 2)

        def change(run, known):
            at, amount = place(run, known), value(run, known)
            coins(run)[at] = operation(coins(run)[at], amount)

        return f"{cell}.coins {sign} {text}", change
