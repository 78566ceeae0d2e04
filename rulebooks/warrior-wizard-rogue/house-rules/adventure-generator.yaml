extends: ..
name: Adventure generator
text: The game master rolls up a quest, its rooms and its wandering monsters.
add:
  actions:
    roll_quest:
      text: Roll a patron, a task, a place and a twist. The twist is the game master's to reveal.
      anytime: yes
      do:
        - say: "{quest}"
        - secretly: {say: "The twist: {twist}"}
          seen_by: gm
    roll_room:
      text: Roll what lies behind the next door.
      anytime: yes
      do:
        - say: "{room}"
    roll_monster:
      text: Roll a wandering monster and its mood. If it comes to blows, send it in.
      anytime: yes
      do:
        - say: "{wandering_monster}, {monster_mood}."
  tables:
    quest:
      rows:
        1–3: "{patron} offers {2d6 * 10} gold if you bring back {relic} from {site}."
        4–5: "{patron} begs you to find a child who was last seen near {site}."
        6: "{patron} has {d3 + 1} days to return {relic} to {site}, and dares not go."
    patron:
      rows:
        - A miller with a guilty look
        - The ghost of the last tax collector
        - A wizard who is stuck as a goose
        - The queen's retired poisoner
        - A kobold in a borrowed wig
        - An abbess who cheats at dice
    relic:
      rows:
        - a bell that rings at lies
        - the last page of a prophecy
        - a crown of living bees
        - an egg that is warm and ticking
        - the key to a door not yet built
        - a jar with last summer in it
    site:
      roll: d66
      rows:
        11–16: the drowned abbey
        21–26: the salt mine that sings
        31–36: the tower that fell upwards
        41–46: the barrow of the nine aunts
        51–56: the giant's abandoned kitchen
        61–65: the library under the glacier
        66: the dragon's summer house
    twist:
      weights:
        A rival band set out yesterday.: 3
        The monsters were there first, and have the deeds.: 2
        The patron means to pay with {relic}.: 2
        The true mastermind waits at {site}.: 2
        Everything the patron said is true.: 1
    room:
      roll: d100
      rows:
        01–25: Dust, and {d4 + 1} sets of footprints that stop halfway.
        26–50: "{wandering_monster}, {monster_mood}."
        51–70: "{hazard}"
        71–85: A stranger in a cage knows the way, and wants a share.
        86–95: A loose flagstone hides {3d6!} gold.
        96–00: On a plinth, unguarded, lies {relic}.
    hazard:
      rows:
        1–2: The ceiling is coming down. Holding it up is a warrior challenge.
        3–4: The door asks a riddle, and bites. Answering is a wizard challenge.
        5–6: A lonely statue lets only friends pass. Charming it is a rogue challenge.
    wandering_monster:
      gives: enemy
      weights: {kobold: 9, orc: 7, owlbear: 3, dragon: 1}
    monster_mood:
      roll: 2d6
      rows:
        3 or less: already charging
        4–6: hungry and suspicious
        7–9: busy, and willing to bargain
        10–11: lost, and glad of company
        12+: fast asleep on {2d6 * 5} gold
