format: 1
name: Dealt heroes
text: Each player is dealt a hero, and the higher of 1d20 plus its might wins. As it stands, it is fair.
players: 2
settings: {boost: 0, head_start: 0}
kinds:
  hero:
    seat: self.owner
    fields: {might: 0, owner: player or nothing}
  player:
    fields: {total: 0}
catalogs:
  heroes:
    kind: hero
    entries: {ada: {}, bo: {}, cy: {might: boost}, di: {}, ed: {}, flo: {}}
table:
  deck: {type: deck of hero, default: heroes}
phases:
  game: {start: "players[1].total = head_start", phases: [turn], end: finish with counted}
  turn:
    for_each: players
    do:
      - let figure = create(draw(table.deck), owner = actor)
      - actor.total += 1d20 + figure.might
endings:
  counted:
    winners: p for p in players if p.total == highest(q.total for q in players)
