"""Makes up formulas, procedures and hooks, and plays them by an evaluator of its own.

Each part is made together with its meaning: a function of the run and of the names in reach.
"""

from collections import Counter
from contextlib import suppress
from operator import add, sub
from random import Random

from tests.language.made_up.expressions import FIELDS, TABLES, Expressions

PROCEDURES, FORMULAS = 4, 2
MOST_STEPS = 1_500


class Returned(Exception):
    pass


class TooLong(Exception):
    pass


class Run:
    """Every roll, card and answer takes the next of one row of numbers, so any change of order shows."""

    def __init__(self, seed):
        self.luck, self.table = Random(seed), dict.fromkeys(FIELDS, 1)
        self.items = {"row": Counter(), "tally": Counter()}
        self.waits, self.said, self.steps = [], [], 0

    def wait(self, options):
        self.waits.append(tuple(options))
        return self.luck.choice(options)


class Program(Expressions):
    def __init__(self, seed):
        super().__init__(seed)
        self.book = {"table": dict.fromkeys(FIELDS, "1")}
        self.book |= {section: {} for section in ("formulas", "modifiers", "procedures", "triggers")}
        self.book["tables"] = TABLES
        self.book["table"] |= {"row": {"default": ["0", "0", "0"]}, "tally": "number for each number"}
        # A rule calls only those made before it, so every program ends.
        for _ in range(FORMULAS):
            self.add_formula()
        for _ in range(PROCEDURES):
            self.main = self.add_procedure()

    def play(self, seed):
        run = Run(seed)
        return run, self.procedures[self.main](run, 2, 3)

    def add_formula(self):
        name, (text, value) = self.name("formula"), self.number(["x"], 2, pure=True)
        cases = [
            (*self.truth(["x"], 1, pure=True), *self.number(["x"], 1, pure=True))
            for _ in range(self.random.randrange(3))
        ]
        lines = [{f"when {test}": then} for test, _, then, _ in cases] + [{"otherwise": text}]
        self.book["formulas"][name] = {"of": {"x": "number"}, "value": lines if cases else text}
        operations = {"set": lambda old, new: new, "plus": add, "at_least": max, "at_most": min}
        modifiers = []
        for key in self.random.choices(list(operations), k=self.random.randrange(4)):
            when, amount = self.truth(["x"], 1, pure=True), self.number(["x"], 1, pure=True)
            self.book["modifiers"][self.name("modifier")] = {"formula": name, "when": when[0], key: amount[0]}
            modifiers.append((key, when[1], amount[1]))

        def formula(run, x):
            fitting = (then for _, holds, _, then in cases if holds(run, {"x": x}))
            result = next(fitting, value)(run, {"x": x})
            for key, when, amount in sorted(modifiers, key=lambda each: list(operations).index(each[0])):
                if when(run, {"x": x}):
                    result = operations[key](result, amount(run, {"x": x}))
            return result

        self.formulas[name] = formula

    def add_procedure(self):
        name, (steps, own) = self.name("procedure"), self.body(["x", "y"], 3, gives=True)
        self.book["procedures"][name] = {"of": {"x": "number", "y": "number"}, "do": steps}
        hooks = {"before": [], "instead_of": [], "after": []}
        for time in self.random.choices(list(hooks), k=self.random.randrange(4)):
            names, optional = ["x", "y", *["result"] * (time == "after")], self.random.random() < 0.3
            when, body = self.truth(names, 1, pure=True), self.body(names, 1, gives=time == "instead_of")
            trigger = {time: name, "when": when[0], "do": body[0], "optional": "yes" if optional else "no"}
            self.book["triggers"][self.name("trigger")] = trigger
            hooks[time].append((when[1], optional, body[1]))

        def applying(time, run, names):
            for when, optional, body in hooks[time]:
                if when(run, names) and (not optional or run.wait([True, False])):
                    yield body

        def procedure(run, x, y):
            names = {"x": x, "y": y}
            for body in applying("before", run, names):
                body(run, names)
            names["result"] = next(applying("instead_of", run, names), own)(run, names)
            for body in applying("after", run, names):
                body(run, names)
            return names["result"]

        self.procedures[name] = procedure
        return name

    def body(self, names, depth, gives):
        names = list(names)
        steps, play = self.steps(names, depth, gives)
        text, result = self.number(names, 2) if gives else ("", lambda run, known: None)

        def body(run, known):
            known = dict(known)
            try:
                play(run, known)
            except Returned as returned:
                return returned.args[0]
            return result(run, known)

        return steps + [f"return {text}"] * gives, body

    def steps(self, names, depth, gives):
        """What the steps name is added to `names`."""
        made = [self.step(names, depth, gives) for _ in range(self.random.randint(1, 3))]

        def play(run, known):
            run.steps += 1
            if run.steps > MOST_STEPS:
                raise TooLong
            for _, step in made:
                step(run, known)

        return [written for written, _ in made], play

    def step(self, names, depth, gives):
        forms = ["let", "ask", "change", "change", "item", "say"] + [
            "if",
            "if",
            "leave",
            "while",
            "each",
            "repeat",
        ] * (depth > 0)
        form = self.random.choice(forms)
        if form in ("let", "ask", "change", "item", "say"):
            return getattr(self, form)(names)
        test, holds = self.truth(names, 2)
        if form == "leave":
            text, value = self.number(names, 1) if gives else ("", lambda run, known: None)

            def leave(run, known):
                if holds(run, known):
                    raise Returned(value(run, known))

            return {"if": test, "then": f"return {text}" if gives else "stop"}, leave
        item, (source, items) = self.name("item"), self.listed(names, 1)
        inner, play = self.steps(names + [item] * (form == "each"), depth - 1, gives)
        if form == "if":
            other, otherwise = self.steps(list(names), depth - 1, gives)
            written = {"if": test, "then": inner, "else": other}
            return written, lambda run, known: (play if holds(run, known) else otherwise)(run, known)

        is_picky = form == "each" and " for " not in source and len(test) % 2

        def loop(run, known):
            if form == "while":
                while run.wait([1, 2, 3]) > 1 and holds(run, known):
                    play(run, known)
            else:
                for each in [each for each in items(run, known) if not is_picky or holds(run, known)]:
                    known[item] = each
                    play(run, known)

        heads = {
            "while": {"while": f"1d3 > 1 and {test}"},
            "each": {"for_each": f"{item} in {source}" + f" if {test}" * is_picky},
            "repeat": {"repeat": f"count({source})"},
        }
        return heads[form] | {"do": inner}, loop

    def let(self, names):
        name, (text, value) = self.name("own"), self.number(names, 2)
        names.append(name)
        return f"let {name} = {text}", lambda run, known: known.update({name: value(run, known)})

    def ask(self, names):
        name, (text, low) = self.name("own"), self.number(names, 1, pure=True)
        names.append(name)

        def ask(run, known):
            known[name] = run.wait([low(run, known), low(run, known) + 1])

        return {"ask": name, "one_of": f"{text} to {text} + 1"}, ask

    def change(self, names):
        target = self.random.choice([*FIELDS, *(each for each in names if each.startswith("own"))])
        sign, operation = self.random.choice([("=", lambda old, new: new), ("+=", add), ("-=", sub)])
        text, value = self.number(names, 2)

        def change(run, known):
            home, amount = run.table if target in FIELDS else known, value(run, known)
            home[target] = operation(home[target], amount)

        return f"{'table.' * (target in FIELDS)}{target} {sign} {text}", change

    def item(self, names):
        (place, home, key), (text, value) = self.place(names, 1), self.number(names, 1)

        def item(run, known):
            at, amount = key(run, known), value(run, known)
            run.items[home][at] += amount

        return f"{place} += {text}", item

    def say(self, names):
        if self.random.random() < 0.3:
            source, items = self.listed(names, 1, pure=True)

            def say_all(run, known):
                run.said.append("/".join(map(str, items(run, known))))

            return {"say": f"{{joined({source}, '/')}}"}, say_all
        text, value = self.number(names, 1, pure=True)
        return {"say": f"{{{text}}}"}, lambda run, known: run.said.append(str(value(run, known)))


def runs_of(program, tries):
    """The seed, the run and the result of each try that is not too long."""
    for seed in range(tries):
        with suppress(TooLong):
            yield seed, *program.play(seed)
