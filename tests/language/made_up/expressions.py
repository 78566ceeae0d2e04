"""Makes up expressions. Each is a pair: its text, and a function of the run and of the names in reach."""

from operator import add, eq, ge, lt, ne, sub
from random import Random

FIELDS = ("a", "b")
TABLES = {"luck": {"gives": "number", "rows": {"1-3": "0", "4": "1d2 + 1"}}}


def rerolled(run, known):
    face = run.wait(range(1, 6))
    return run.wait(range(1, 6)) if face < 3 else face


def luck(run, known):
    return run.wait(range(1, 3)) + 1 if run.wait(range(1, 5)) == 4 else 0


SPECIAL_DICE = {4: ("luck", luck), 5: ("1d5ro<3", rerolled)}


class Expressions:
    """They may call the `formulas` and `procedures` that have been made so far."""

    def __init__(self, seed):
        self.random, self.count = Random(seed), 0
        self.formulas, self.procedures = {}, {}

    def name(self, stem):
        self.count += 1
        return f"{stem}_{self.count}"

    def number(self, names, depth, pure=False):
        forms = ["fixed", "name", "name", "field"] + ["die"] * (not pure)
        if depth:
            forms += ["sum", "sum", "choice", "total", "best", "ranked", "item"] + ["formula"] * bool(
                self.formulas
            )
            forms += ["call", "call", "by name"] * (bool(self.procedures) and not pure)
        form = self.random.choice(forms)
        if form == "fixed":
            fixed = self.random.randrange(5)
            return str(fixed), lambda run, known: fixed
        if form == "name":
            name = self.random.choice(names)
            return name, lambda run, known: known[name]
        if form == "field":
            field = self.random.choice(FIELDS)
            return f"table.{field}", lambda run, known: run.table[field]
        if form == "die":
            sides = self.random.randint(2, 6)
            if sides in SPECIAL_DICE:
                return SPECIAL_DICE[sides]
            return f"1d{sides}", lambda run, known: run.wait(range(1, sides + 1))
        if form == "item":
            place, home, key = self.place(names, depth - 1, pure)

            def item(run, known):
                at = key(run, known)
                return run.items[home][at]

            return place, item
        return self.compound(form, names, depth - 1, pure)

    def place(self, names, depth, pure=False):
        """An item of the table's list or tally: its text, which of the two it is in, and its key."""
        home, (text, value) = self.random.choice(["row", "tally"]), self.number(names, depth, pure)
        return f"table.{home}[{text} mod 3 + 1]", home, lambda *at: value(*at) % 3 + 1

    def compound(self, form, names, depth, pure):
        (left, first), (right, second) = self.number(names, depth, pure), self.number(names, depth, pure)
        if form == "sum":
            sign, operation = self.random.choice([("+", add), ("-", sub)])
            return f"({left} {sign} {right})", lambda *at: operation(first(*at), second(*at))
        if form == "choice":
            test, holds = self.truth(names, depth, pure)
            return f"({left} if {test} else {right})", lambda *at: first(*at) if holds(*at) else second(*at)
        if form == "formula":
            name = self.random.choice(list(self.formulas))
            return f"{name}({left})", lambda run, known: self.formulas[name](run, first(run, known))
        if form in ("call", "by name"):
            name = self.random.choice(list(self.procedures))
            x, y = ("x", "y") if form == "call" else ("y", "x")
            written = f"{left}, {right}" if form == "call" else f"y = {left}, x = {right}"
            return f"{name}({written})", lambda run, known: self.procedures[name](
                run, **{x: first(run, known), y: second(run, known)}
            )
        text, items = self.listed(names, depth + 1, pure)
        if form == "total":
            return f"sum({text})", lambda *at: sum(items(*at))
        if form == "ranked":
            ranked = f"last(sorted({text} + [{left}], lowest_first = it mod 3, then_highest = it))"
            return ranked, lambda *at: max([*items(*at), first(*at)], key=lambda each: (each % 3, -each))
        best = f"highest({text} + [{left}], by = it mod 3)"
        return best, lambda *at: max([*items(*at), first(*at)], key=lambda each: each % 3)

    def truth(self, names, depth, pure=False):
        if depth and self.random.random() < 0.4:
            (left, first), (right, second) = (self.truth(names, depth - 1, pure) for _ in range(2))
            if self.random.random() < 0.5:
                return f"({left} and {right})", lambda *at: first(*at) and second(*at)
            return f"(not {left} or {right})", lambda *at: not first(*at) or second(*at)
        (left, first), (right, second) = (self.number(names, min(depth, 1), pure) for _ in range(2))
        sign, operation = self.random.choice([("<", lt), (">=", ge), ("==", eq), ("!=", ne)])
        return f"({left} {sign} {right})", lambda *at: operation(first(*at), second(*at))

    def listed(self, names, depth, pure=False):
        if not depth or self.random.random() < 0.5:
            made = [self.number(names, 0, pure) for _ in range(self.random.randint(1, 3))]
            return f"[{', '.join(text for text, _ in made)}]", lambda *at: [each(*at) for _, each in made]
        names, clauses, written = list(names), [], ""
        for _ in range(self.random.randint(1, 2)):
            name, (source, items) = self.name("item"), self.listed(names, 0, pure)
            names.append(name)
            test, holds = self.truth(names, 0, pure) if self.random.random() < 0.5 else ("yes", lambda *at: 1)
            written += f" for {name} in {source} if {test}"
            clauses.append((name, items, holds))
        text, value = self.number(names, depth - 1, pure)

        def gathered(run, known, clauses):
            if not clauses:
                yield value(run, known)
                return
            name, items, holds = clauses[0]
            for each in items(run, known):
                known[name] = each
                if holds(run, known):
                    yield from gathered(run, known, clauses[1:])

        return f"[{text}{written}]", lambda run, known: list(gathered(run, known, clauses))
