rulebook: ..
with: [adventure-generator]
scenarios:
  A quest has a patron, a reward, a relic, a site and a twist:
    steps:
      - do: gm roll_quest
        dice: [2, 3, 4, 5, 1, 6, 6, 10]
        says:
          - A wizard who is stuck as a goose offers 90 gold if you bring back a bell that rings at lies from the dragon's summer house.
          - Everything the patron said is true.

  The gold under a flagstone explodes:
    steps:
      - {do: gm roll_room, dice: [90, 6, 2, 3, 4], says: A loose flagstone hides 15 gold.}

  A roll of 00 finds a relic:
    steps:
      - {do: gm roll_room, dice: [100, 3], says: "On a plinth, unguarded, lies a crown of living bees."}

  A room may hold a hazard:
    steps:
      - {do: gm roll_room, dice: [51, 4], says: The door asks a riddle}

  One wandering monster in twenty is the dragon:
    steps:
      - {do: gm roll_monster, dice: [20, 6, 6, 1, 2], says: "Dragon, fast asleep on 15 gold."}
