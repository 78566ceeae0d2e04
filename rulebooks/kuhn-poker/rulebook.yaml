format: 1
name: Kuhn Poker
text: The smallest poker. Each player stakes {ante} and gets one of three cards. The higher card takes the pot.
players: 2
narrated: yes

settings:
  ante: {value: 1, text: What each player stakes before the deal.}
  bet_size: {value: 1, text: What a bet adds to the stake.}

kinds:
  card:
    fields: {value: number}
  player:
    fields:
      card: {type: card or nothing, seen_by: self}
      stake: 0
      chips: {default: 0, text: What the player has won or lost.}
      checked: no
      rival: {value: "first(players - [self])"}

table:
  deck: {type: deck of card, default: pack}

catalogs:
  pack:
    kind: card
    entries:
      jack: {value: 1}
      queen: {value: 2}
      king: {value: 3}

procedures:
  win:
    text: The winner takes the other player's stake.
    of: {winner: player}
    do:
      - winner.chips += winner.rival.stake
      - winner.rival.chips -= winner.rival.stake
  show_cards:
    text: Both show their cards, and the higher one wins.
    do:
      - for_each: p in players
        do: {show: p.card}
      - win(highest(players, by = it.card.value))
      - finish with showdown

tags:
  opening:
    needs:
      no_bet_yet: {check: actor.stake == actor.rival.stake, refusal: "There is a bet, so call or fold"}
  answer:
    needs:
      bet_made: {check: actor.stake < actor.rival.stake, refusal: Nobody has bet}

actions:
  check:
    text: Add nothing. If both players check, they show their cards.
    tags: [opening]
    do:
      - actor.checked = yes
      - if: actor.rival.checked
        then: show_cards()
  bet:
    text: Add {bet_size} to your stake.
    tags: [opening]
    do: actor.stake += bet_size
  fold:
    text: Give up your stake. No card is shown.
    tags: [answer]
    do:
      - win(actor.rival)
      - finish with folded
  call:
    text: Match the bet, and show the cards.
    tags: [answer]
    do:
      - actor.stake = actor.rival.stake
      - show_cards()

phases:
  game: {phases: [dealing, betting]}
  dealing:
    for_each: players
    do:
      - actor.stake = ante
      - actor.card = draw(table.deck)
      - {say: "{actor} holds the {actor.card}", to: actor}
  betting: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [opening, answer]}

endings:
  showdown: {text: The cards are shown., scores: player.chips}
  folded: {text: A player folds., scores: player.chips}

view:
  - for_each: p in players
    do:
      - say: "{p} has staked {p.stake}"
      - {say: "{p} holds the {p.card}", to: p}

include: [layout.yaml]
