"""Plays a book from `turn_books` by the rules of docs/language.md. It shares no code with the interpreter.

Where the interpreter numbers runs and keeps its books in the world, each run here is an object that owns its
uses and what ends with it.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count

DONE = "done"


class Enough(Exception):
    """The game has been asked enough questions."""


class Left(Exception):
    """`end` leaves its rule."""


@dataclass(eq=False)
class Mob:
    tag: int
    speed: int = 0
    stamina: int = 2
    held: list = field(default_factory=list)


@dataclass(eq=False)
class Gift:
    name: str
    holder: Mob
    edge: str
    phase: str
    whose: Mob | None


@dataclass(eq=False)
class Run:
    phase: str
    actor: Mob | None
    uses: Counter = field(default_factory=Counter)
    gifts: list = field(default_factory=list)
    ending: bool = False


class Evaluator:
    """`seen` gets the options and the position at each question, and at the end."""

    def __init__(self, book, luck, most_questions):
        self.book, self.luck, self.most_questions = book, luck, most_questions
        self.mobs, self.roster, self.log, self.runs, self.seen = [], [], [], [], []
        self.made, self.fuel, self.tally = 0, 6, 0
        # The gifts whose run has not started yet.
        self.waiting = []

    def play(self):
        try:
            self.phase("game", None, own=False)
        except Enough:
            return self.seen
        return [*self.seen, self.position([])]

    def position(self, options):
        mobs = [(each.tag, each.speed, each.stamina, [gift.name for gift in each.held]) for each in self.mobs]
        return options, [run.phase for run in self.runs], mobs, self.tally, self.log[:]

    def value(self, text, actor):
        return {
            "actor": lambda: actor,
            "mobs": lambda: self.mobs[:],
            "table.roster": lambda: self.roster,
            "mobs + table.roster": lambda: self.mobs + self.roster,
            "sorted(mobs, by = it.speed)": lambda: sorted(self.mobs, key=lambda each: each.speed),
            "first(table.roster)": lambda: self.roster[0],
            "first(mobs + [actor])": lambda: [*self.mobs, actor][0],
            "last([actor] + mobs)": lambda: [actor, *self.mobs][-1],
            "actor.speed != 1": lambda: actor.speed != 1,
            "table.tally > 1": lambda: self.tally > 1,
            "table.fuel > 0": lambda: self.fuel > 0,
            "table.made < 7": lambda: self.made < 7,
            "count(mobs) > 2": lambda: len(self.mobs) > 2,
        }.get(text, lambda: self.innermost(text.removeprefix("during(")[:-1]))()

    def innermost(self, phase, actor=None):
        return next(
            (run for run in self.runs[::-1] if run.phase == phase and actor in (None, run.actor)), None
        )

    def is_gone(self, mob):
        return mob is not None and mob not in self.mobs

    # Phases

    def phase(self, name, actor, own):
        phase = self.book["phases"][name]
        if "for_each" not in phase:
            self.run(name, actor, own)
            return
        older_gifts, had_turns, ending = self.waiting[:], [], [run.ending for run in self.runs]
        for chooser, move in self.sealed_choices(name) if "simultaneous" in phase else ():
            if ending == [run.ending for run in self.runs]:
                self.run(name, chooser, own=True, in_round=True, sealed=move)
        while "simultaneous" not in phase and ending == [run.ending for run in self.runs]:
            order = self.value(phase["for_each"], actor)
            mentions = [
                order[: at + 1].count(each) if "keep_repeats" in phase else 1 for at, each in enumerate(order)
            ]
            due = [each for each, nth in zip(order, mentions, strict=True) if had_turns.count(each) < nth]
            if not due:
                break
            had_turns.append(due[0])
            self.run(name, due[0], own=True, in_round=True)
        for gift in older_gifts:
            if gift in self.waiting and gift.phase == name and self.is_gone(gift.whose):
                self.expire(gift)

    def sealed_choices(self, name):
        phase, choices = self.book["phases"][name], []
        for mob in [each for each in self.mobs if "when" not in phase or self.value(phase["when"], each)]:
            self.runs.append(Run(name, mob))
            choices.append((mob, self.choose(phase["actions"], "actor", mob, "optional" in phase)))
            self.runs.pop()
        return choices

    def run(self, name, actor, own, in_round=False, sealed=None):
        phase = self.book["phases"][name]
        if not sealed and "when" in phase and not self.value(phase["when"], actor):
            return
        if self.is_gone(actor) and "actions" not in phase and "phases" not in phase:
            own = False
        outer_values = list(self.values_of_outer_run(name, actor))
        stands_in = not in_round and not self.innermost(name)
        self.runs.append(run := Run(name, actor))
        for gift in self.waiting[:]:
            if gift.phase == name and (
                gift.whose in (None, actor) or (stands_in and self.is_gone(gift.whose))
            ):
                self.waiting.remove(gift)
                (self.expire if gift.edge == "start" else run.gifts.append)(gift)
        self.reset("start", run)
        self.rule(phase.get("start", []), actor)
        if not sealed:
            self.body(phase, run, own)
        elif sealed != DONE and not self.is_gone(actor) and self.is_allowed(*sealed):
            self.take(*sealed)
        self.rule(phase.get("end", []), actor)
        self.reset("end", run)
        for thing, key, value in outer_values:
            setattr(thing, key, value)
        for gift in run.gifts:
            self.expire(gift)
        self.runs.pop()

    def body(self, phase, run, own):
        def is_over():
            return run.ending or (own and self.is_gone(run.actor))

        repeat = phase.get("repeat", 1)
        for _ in count() if repeat == "forever" else range(repeat):
            if is_over() or ("until" in phase and self.value(phase["until"], run.actor)):
                return
            self.rule(phase.get("do", []), run.actor)
            for inner in phase.get("phases", []):
                if not is_over():
                    self.phase(inner, run.actor, own)
            if "actions" in phase:
                to = phase.get("offer_to", "actor")
                if is_over() or not self.offer(phase["actions"], to, run.actor, "optional" in phase):
                    return

    # What resets and expires

    def resetting(self, phase, actor):
        """Each field that resets with the phase: its things, name, default, edge and whose run counts."""
        stamina, tally = self.book["kinds"]["mob"]["fields"]["stamina"], self.book["table"]["tally"]
        for things, key, written in ((self.mobs, "stamina", stamina), ([self], "tally", tally)):
            edge, *words, name = written["resets"].split()
            if name == phase:
                whose = actor if "their" in words else None
                yield [whose] if whose else things, key, written["default"], edge, whose

    def reset(self, now, run):
        for things, key, default, edge, _ in self.resetting(run.phase, run.actor):
            for thing in things if edge == now else ():
                setattr(thing, key, default)

    def values_of_outer_run(self, phase, actor):
        for things, key, _, _, whose in self.resetting(phase, actor):
            if self.innermost(phase, whose):
                yield from ((thing, key, getattr(thing, key)) for thing in things)

    def give(self, step, actor):
        holder, (edge, *words, phase) = self.value(step["to"], actor), step["until"].split()
        whose = holder if "their" in words else actor if "actor's" in words else None
        holder.held.append(gift := Gift(step["give"], holder, edge, phase, whose))
        under_way = edge == "end" and "next" not in words and self.innermost(phase, whose)
        (under_way.gifts if under_way else self.waiting).append(gift)

    def expire(self, gift):
        gift.holder.held.remove(gift)
        if gift in self.waiting:
            self.waiting.remove(gift)

    # Actions

    def offer(self, names, to, actor, optional):
        """Whether an action was taken."""
        move = self.choose(names, to, actor, optional)
        if move != DONE:
            self.take(*move)
        return move != DONE

    def choose(self, names, to, actor, optional):
        offered = self.value(to, actor)
        moves = [
            (mob, name)
            for mob in (offered if isinstance(offered, list) else [offered])
            for name in names
            if not self.is_gone(mob) and self.is_allowed(mob, name)
        ]
        if not moves and not optional:
            return DONE
        self.seen.append(self.position([(mob.tag, name) for mob, name in moves] + [DONE] * optional))
        if len(self.seen) == self.most_questions:
            raise Enough
        return self.luck.choice(moves + [DONE] * optional)

    def limited(self, name):
        """The action and its tags, by name."""
        action = self.book["actions"][name]
        return [(name, action), *((tag, self.book["tags"][tag]) for tag in action.get("tags", []))]

    def has_uses_left(self, mob, name, rule):
        times, _, phase = rule.get("limit", "1 per nothing").split()
        run = self.innermost(phase)
        return not run or run.uses[mob, name] < int(times)

    def use(self, mob, name, rule):
        if "limit" in rule and (run := self.innermost(rule["limit"].split()[-1])):
            run.uses[mob, name] += 1

    def is_allowed(self, mob, name):
        action = self.book["actions"][name]
        return (
            all(self.value(need, mob) for need in action.get("needs", {}).values())
            and ("cost" not in action or mob.stamina >= 1)
            and all(self.has_uses_left(mob, *each) for each in self.limited(name))
        )

    def take(self, mob, name):
        action, echo = self.book["actions"][name], self.book["triggers"]["echo"]
        mob.stamina -= "cost" in action
        for each in self.limited(name):
            self.use(mob, *each)
        self.rule(action["do"], mob)
        if echo["after"] == name and self.has_uses_left(mob, "echo", echo):
            self.use(mob, "echo", echo)
            self.rule(echo["do"], mob)

    # Steps

    def rule(self, steps, actor):
        try:
            for step in steps:
                self.step(step, actor)
        except Left:
            pass

    def step(self, step, actor):
        match step.split(" ", 3) if isinstance(step, str) else step:
            case {"if": test, "then": [then]}:
                if self.value(test, actor):
                    self.step(then, actor)
            case {"give": _}:
                self.give(step, actor)
            case {"secretly": [inner]}:
                self.step(inner, actor)
            case {"with": {"speed": speed}, "holding": lent, **window}:
                earlier, actor.speed = actor.speed, speed
                actor.held.append(gift := Gift(lent, actor, "", "", None))
                self.step(window, actor)
                actor.speed, actor.held = earlier, [each for each in actor.held if each is not gift]
            case {"offer": tag, "to": to}:
                names = [name for name, each in self.book["actions"].items() if tag in each.get("tags", [])]
                for _ in range(step["times"]) if "times" in step else count():
                    if not self.offer(names, to, actor, optional=True):
                        break
            case {"for_each": "each in mobs"}:
                for each in self.mobs[:]:
                    self.run("turn", each, own=True)
            case ["play", phase, "as", who]:
                self.run(phase, self.value(who, actor), own=True)
            case ["play", phase]:
                self.phase(phase, actor, own=False)
            case ["end", phase]:
                for run in self.runs[self.runs.index(self.innermost(phase)) :]:
                    run.ending = True
                raise Left
            case ["recruit()"]:
                self.made += 1
                self.mobs.append(Mob(self.made))
            case ["table.roster", "=", "mobs"]:
                self.roster = self.mobs[:]
            case ["table.log", "+=", mark]:
                self.log.append(int(mark))
            case [target, "+=" | "-=" as sign, "1"]:
                owner, key = target.split(".")
                thing = actor if owner == "actor" else self
                setattr(thing, key, getattr(thing, key) + (1 if sign == "+=" else -1))
            case _:
                victim = self.value(step.removeprefix("remove(")[:-1], actor)
                self.mobs = [each for each in self.mobs if each is not victim]
