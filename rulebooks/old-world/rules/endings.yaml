endings:
  all_sealed:
    name: The Old World is saved
    text: Every region is sealed. The players win, and whoever has the most points wins among them.
    winners: p for p in players if p.points == highest(rival.points for rival in players)
  overrun:
    name: Chaos overruns the land
    text: In the world's turn, every region holds a champion. The world wins.
  champions_meet:
    name: The champions unite
    text: In the world's turn, {champions_to_meet} champions stand in one location. The world wins.
  out_of_time:
    name: Time runs out
    text: The event deck is empty. The world wins.
    when: count(table.event_deck) == 0
