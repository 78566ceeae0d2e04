# How the game looks on the table and in print. Nothing here is a rule.
layout:
  table:
    colour: "#1f6b45"
    show:
      trick: row
      hearts_broken: {icon: heart-broken, colour: crimson}
  kinds:
    player:
      show:
        points:
        taken: {icon: heart, colour: crimson}
        hand: fan
        won: stack
    card:
      as: card
      colour: {from: suit}
      icon: {from: suit}
      corner: [rank, suit]
      back: {colour: "#8f1d2c", icon: heart}
      show: []
  words:
    clubs: {icon: ♣, colour: "#1d2330"}
    diamonds: {icon: ♦, colour: "#c8202f"}
    spades: {icon: ♠, colour: "#1d2330"}
    hearts: {icon: ♥, colour: "#c8202f"}
    two: {icon: 2}
    three: {icon: 3}
    four: {icon: 4}
    five: {icon: 5}
    six: {icon: 6}
    seven: {icon: 7}
    eight: {icon: 8}
    nine: {icon: 9}
    ten: {icon: 10}
    jack: {icon: J}
    queen: {icon: Q}
    king: {icon: K}
    ace: {icon: A}
