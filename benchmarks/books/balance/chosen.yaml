format: 1
name: Chosen guilds
text: Each player joins a guild, which nothing records, and the fewest faults win. As it stands, it is fair.
players: 3
settings: {boost: 0}
kinds:
  guild:
    fields: {care: 0}
  player:
    fields: {faults: 0}
catalogs:
  guilds:
    kind: guild
    entries: {bakers: {}, coopers: {}, dyers: {care: boost}, masons: {}}
actions:
  join:
    choose: {which: guilds}
    do: actor.faults = 3d6 - which.care
phases:
  game: {phases: [turn], end: finish with counted}
  turn: {for_each: players, actions: [join]}
endings:
  counted: {scores: player.faults, best: lowest}
evaluation: -player.faults
