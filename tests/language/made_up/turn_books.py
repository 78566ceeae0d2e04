"""Makes up rulebooks of phases, actions and windows, from the few phrases that `turn_evaluator` knows.

Mobs take turns in rounds. Whatever could go on for ever, such as a turn inside a turn, uses up `table.fuel`.
"""

from random import Random

ACTIONS = ("jab", "kick", "lunge", "parry", "shove")
ORDERS = ("mobs", "table.roster", "sorted(mobs, by = it.speed)", "mobs + table.roster")
CREATE = "recruit()"


def made_up_book(seed):
    return _Maker(Random(seed)).book()


class _Maker:
    def __init__(self, random):
        self.random, self.pick, self.marks = random, random.choice, 0

    def sometimes(self, chance, **keys):
        return keys if self.random.random() < chance else {}

    def book(self):
        fields = {"tag": 0, "speed": 0, "stamina": {"default": 2, "resets": self.moment("", "their ")}}
        tally = {"default": 0, "resets": self.moment("")}
        recruit = ["table.made += 1", "create(mob, tag = table.made)"]
        return {
            "format": 1,
            "name": "Made up",
            "actions_by": "mob",
            "kinds": {"mob": {"plural": "mobs", "fields": fields}, "item": {}},
            "equipment": {"hexed": {}, "blessed": {}},
            "table": {"made": 0, "fuel": 6, "tally": tally, "roster": "list of mob", "log": "list of number"},
            "procedures": {"recruit": {"do": recruit}},
            "tags": {"quick": self.sometimes(0.5, limit=self.limit())},
            "actions": {name: self.action(at) for at, name in enumerate(ACTIONS)},
            "triggers": {"echo": {"after": self.pick(ACTIONS), "limit": self.limit(), "do": [self.mark()]}},
            "phases": self.phases(),
        }

    def phases(self):
        by_hand = {"do": [{"for_each": "each in mobs", "do": ["play turn as each"]}]}
        turn = {"for_each": self.pick(ORDERS), **self.run(), **self.sometimes(0.3, keep_repeats="yes")}
        turn |= self.sometimes(0.4, phases=["act"], repeat=self.pick([1, 2]))
        if "phases" in turn and self.random.random() < 0.5:
            turn = {
                key: value for key, value in turn.items() if key not in ("actions", "optional", "offer_to")
            }
        upkeep = {"for_each": self.pick(ORDERS), "repeat": 2, "do": self.steps(), "end": [self.mark()]}
        return {
            "game": {"start": [CREATE] * 4 + ["table.roster = mobs"], "repeat": 4, "phases": ["round"]},
            "round": {
                "end": [self.mark()],
                **self.pick([by_hand, *[{"phases": ["turn"]}] * 2, {"phases": ["vote", "turn"]}]),
            },
            "turn": turn,
            "act": {"by": "mob", **self.run()},
            "upkeep": upkeep,
            "vote": {
                "for_each": "mobs",
                "simultaneous": "yes",
                "actions": self.random.sample(ACTIONS, 3),
                **self.sometimes(0.3, optional="yes"),
                **self.sometimes(0.3, when="actor.speed != 1"),
            },
        }

    def run(self):
        return {
            "actions": self.random.sample(ACTIONS, 4),
            "repeat": self.pick([1, 2, 3]),
            "end": [self.mark(), *self.steps()[: self.random.random() < 0.2]],
            **self.sometimes(0.3, optional="yes", repeat="forever"),
            **self.sometimes(0.2, start=self.steps()),
            **self.sometimes(0.2, do=self.steps()),
            **self.sometimes(0.2, when="actor.speed != 1"),
            **self.sometimes(0.2, until="table.tally > 1"),
            **self.sometimes(0.1, offer_to="table.roster"),
        }

    def action(self, at):
        action = {
            "do": [self.mark(), self.gift() if at == 2 else self.step(), *self.steps()],
            **self.sometimes(1 if at == 0 else 0.3, tags=["quick"]),
            **self.sometimes(0.5, limit=self.limit()),
            **self.sometimes(0.3, cost={"stamina": 1}),
        }
        if at == 1 or self.random.random() < 0.3:
            action["needs"] = {"fuel": "table.fuel > 0"}
            action["do"][1:1] = ["table.fuel -= 1", self.insertion()]
        return action

    def insertion(self):
        window = {"offer": "quick", "to": self.pick(["actor", "mobs", "table.roster"])}
        turns = [f"play turn as {who}" for who in ("actor", "first(table.roster)", "last([actor] + mobs)")]
        granted = {"offer": "quick", "to": "actor", "times": 1, "with": {"speed": 5}, "holding": "blessed"}
        veiled = {"secretly": [self.pick([granted, *turns])], "seen_by": "actor"}
        windows = [window, window | {"times": 1}, granted, granted]
        return self.pick([*turns, *turns, "play turn", "play act", "play upkeep", *windows, veiled])

    def steps(self):
        return [self.step() for _ in range(self.random.randint(1, 2))]

    def step(self):
        phase = self.pick(["act", "turn", "turn", "round"])
        ending = {"if": f"during({phase})", "then": [f"end {phase}"]}
        removal = {"if": "count(mobs) > 2", "then": [f"remove({self.someone()})"]}
        recruit = {"if": "table.made < 7", "then": [CREATE]}
        changes = ["actor.speed += 1", "actor.stamina -= 1", "table.tally += 1"]
        return self.pick([ending, removal, removal, recruit, self.gift(), self.gift(), *changes])

    def gift(self):
        until = self.moment(
            "", "next ", "their ", "their next ", "actor's ", "actor's next ", "actor's next "
        )
        return {"give": self.pick(["hexed", "blessed"]), "to": self.someone(), "until": until}

    def someone(self):
        return self.pick(["actor", "first(table.roster)", "first(mobs + [actor])", "last([actor] + mobs)"])

    def moment(self, *owners):
        owner = self.pick(owners)
        phase = self.pick(["turn", "turn", "turn", "act", *["round"] * (owner in ("", "next "))])
        return f"{self.pick(['start', 'end'])} of {owner}{phase}"

    def limit(self):
        return f"{self.pick([1, 1, 2])} per {self.pick(['turn', 'turn', 'act', 'round'])}"

    def mark(self):
        """A step that shows in the log when it has run."""
        self.marks += 1
        return f"table.log += {self.marks}"
