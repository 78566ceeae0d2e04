# What `play` shows and what the greedy bot aims for. Neither is a rule of the game.

view:
  - for_each: f in fighters
    do:
      - say: >-
          {f} ({f.warrior}/{f.wizard}/{f.rogue}): {f.life} of {f.full_life} life, at place {f.place}
      - for_each: i in held(f, item)
        do:
          - say: "    {i}"

# The players want the party alive, well equipped and far along; the game master's bot wants the opposite.
evaluation: >-
  (-1 if player == gm else 1) * (
  sum(h.life + 2 + protection(h) / 2 + highest(w.price for w in held(h, weapon)) / 25 for h in standing_heroes())
  - sum(m.life + 1 for m in monsters if not m.down)
  + 20 * table.fights_won)
