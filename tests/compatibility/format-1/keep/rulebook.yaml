# Frozen: every section, key and step of format 1. Never edit these files to make a test pass.
format: 1
name: Border Keep
text: The first to earn {goal} renown commands the keep.
include: [things.yaml, rules/fighting.yaml, rules/camp.yaml, rules/order.yaml]
players: {min: 2, max: 3, game_master: yes}
narrated: no
actions_by: hero

settings:
  goal: {name: Renown to win, text: The renown that wins., value: 3}
  generous: no
  home: gate
  usual_reach: near
  wages: [1, 2, 4]

choices:
  attribute: [might, wits]
  reach: [close, near, far]

lookups:
  penalty: {close: 0, near: 2, far: 4}
  bounty: {1 to 3: 0, 4 to 5: 1, 6: 2}

dice:
  fudge: {name: Fudge die, text: Two of each sign., faces: [-1, -1, 0, 0, 1, 1]}
  scatter: {faces: [close, close, near, far]}
  loot: {faces: [rope, rope, charm]}

table:
  round: 0
  luck: 2
  stores: 3
  log: list of number
  omens: {type: deck of event, default: events, refill: yes}

phases:
  game: {phases: [muster, round], end: finish with relieved}
  muster:
    name: The muster
    text: Each player names a hero.
    for_each: players
    do:
      - ask: called
        type: text
        prompt: What is your hero called?
        default: "Hero of {actor}"
      - create(hero, might = 2, owner = actor, name = called)
  round:
    start: [table.round += 1]
    phases: [turn, night]
  turn:
    for_each: heroes
    when: not actor.down
    repeat: 2
    actions: [strike, shield, market, study]
    optional: yes
  night:
    when: any(not e.down for e in raiders)
    offer_to: raiders
    actions: [howl]
  drill:
    by: hero
    until: actor.might >= 4
    do: actor.might += 1
  vigil:
    repeat: forever
    do:
      - table.stores -= 1
      - if: table.stores == 0
        then: end vigil
    end: table.luck += 10

endings:
  renowned:
    name: A new commander
    text: A player has {goal} renown.
    when: any(p.renown >= goal for p in players)
    winners: p for p in players if p.renown >= goal
  relieved:
    winners: h for h in heroes if not h.down

checks:
  priced:
    name: Prices
    text: Nothing is free.
    for_each: w in weapons
    check: w.price > 0
    message: "{w} has no price"

view:
  - for_each: f in fighters
    do:
      - say: "{f}: {f.life} life"

evaluation: player.renown
