format: 1
name: Tic-tac-toe
text: Take turns to mark a square. Three in a line win.
players: 2

kinds:
  square:
    fields:
      owner: player or nothing
      sign:
        value:
          - when self.owner is nothing: '"."'
          - when self.owner == first(players): '"X"'
          - otherwise: '"O"'
  line:
    fields: {a: square, b: square, c: square}

table:
  free: {default: squares, text: The squares that nobody has marked.}

catalogs:
  squares:
    kind: square
    entries: {a1: {}, b1: {}, c1: {}, a2: {}, b2: {}, c2: {}, a3: {}, b3: {}, c3: {}}
  lines:
    kind: line
    entries:
      top: {a: a1, b: b1, c: c1}
      middle: {a: a2, b: b2, c: c2}
      bottom: {a: a3, b: b3, c: c3}
      left: {a: a1, b: a2, c: a3}
      centre: {a: b1, b: b2, c: b3}
      right: {a: c1, b: c2, c: c3}
      falling: {a: a1, b: b2, c: c3}
      rising: {a: a3, b: b2, c: c1}

formulas:
  line_owners:
    text: Whoever has marked all three squares of a line.
    value: >-
      l.a.owner for l in lines
      if l.a.owner is not nothing and l.a.owner == l.b.owner and l.a.owner == l.c.owner

actions:
  mark:
    text: Mark a free square.
    choose:
      square: table.free
    do:
      - square.owner = actor
      - table.free -= square

phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [mark]}

endings:
  three_in_a_line:
    text: A player has marked a whole line, and wins.
    when: count(line_owners()) > 0
    winners: line_owners()
  draw:
    text: No square is free.
    when: count(table.free) == 0

view:
  - say: "  a b c"
  - say: "1 {a1.sign} {b1.sign} {c1.sign}"
  - say: "2 {a2.sign} {b2.sign} {c2.sign}"
  - say: "3 {a3.sign} {b3.sign} {c3.sign}"

include: [layout.yaml]
