extends: ..
name: Suppressing fire
text: A new momentum spend.
add:
  actions.suppress:
    text: For 3 momentum, a target who has not yet acted loses this round's turn.
    tags: [on_hit, part_of_task]
    of: {blow: blow}
    needs:
      still_to_act: {check: not blow.target.has_acted, refusal: "{blow.target} has no turn left to lose"}
    cost: {momentum: 3}
    do:
      - blow.target.has_acted = yes
      - say: "{blow.target} is pinned down"
