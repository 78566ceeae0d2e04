format: 1
name: Kuhn poker
players: 2
kinds:
  card: {fields: {rank: number}}
  player:
    fields:
      card: {type: card or nothing, seen_by: self}
      stake: 1
      folded: no
      acted: no
catalogs:
  pack: {kind: card, entries: {jack: {rank: 1}, queen: {rank: 2}, king: {rank: 3}}}
table:
  deck: {type: deck of card, default: pack}
actions:
  check:
    needs: {level: all(p.stake == 1 for p in players)}
    do: actor.acted = yes
  bet:
    do: [actor.stake += 1, actor.acted = yes]
  fold:
    needs: {behind: any(p.stake > actor.stake for p in players)}
    do: actor.folded = yes
phases:
  game: {phases: [deal, betting]}
  deal: {for_each: players, do: actor.card = draw(table.deck)}
  betting: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [check, bet, fold]}
endings:
  folded:
    when: any(p.folded for p in players)
    winners: p for p in players if not p.folded
  showdown:
    when: all(p.acted and p.stake == players[1].stake for p in players)
    winners: highest(players, by = it.card.rank)
