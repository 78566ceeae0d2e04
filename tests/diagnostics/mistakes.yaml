# By file: the text as bundled, as a new user might write it, the code, and part of the remedy.

warrior-wizard-rogue/weapons.yaml:
  - ["price: 10, damage: 1}", "price: 35G, damage: 1}", bad-expression, "`35`"]
  - ["price: 10, damage: 1}", "price: ten, damage: 1}", unknown-name, "`10`"]
  - ["price: 10, damage: 1}", "price: 10, dmg: 1}", unknown-name, "`damage`"]
  - ["price: 10, damage: 1}", "price: 10, damage: 1-6}", doubtful-value, "`1d6`"]
  - ["price: 10, damage: 1}", "price: 10, damage: 2 d6}", bad-expression, "`2d6`"]
  - ["price: 10, damage: 1}", "price: 2d6, damage: 1}", not-pure, "`damage: {gives: number}`"]
  - ["style: thrown", "style: ranged", unknown-name, "`hand`, `thrown`, `missile`"]
  - ["{gives: number, text", "{text", missing-key, "`gives: number`"]

warrior-wizard-rogue/fighters.yaml:
  - ["plural: fighters", "plural: figthers", unknown-name, "Write `fighters` here"]
  - ["if: victim.down", "if: victim's life <= 0", bad-expression, "`victim.life <= 0`"]
  - ["if: victim.down", "if: victim.life is less than 1", bad-expression, "`victim.life < 1`"]
  - ["if: victim.down", "if: victim has shield", bad-expression, "`has(victim, shield)`"]

warrior-wizard-rogue/fights.yaml:
  - ["using, difficulty) != failure", "using, difficulty)", wrong-type, "== success"]

warrior-wizard-rogue/melee.yaml:
  - ["tags: [fighting]", "tags: [fightin]", unused-rule, "`fighting`"]
  - ["{one_of: foes(actor), prompt: \"Strike whom?\"}", "enemy", unknown-name, "`monsters`"]
  - ["{one_of: foes(actor), prompt", "{one_of: foes(actor), at_most: 2, prompt",
     misplaced-key, "`several_of`"]
  - ["default: better_attribute(actor)", "default: wizard", never-equal, "one of the options"]
  - ["    plus: unarmed_penalty", "    minus: unarmed_penalty", unknown-key, "`plus: -unarmed_penalty`"]

warrior-wizard-rogue/shopping.yaml:
  - ["cost: {gold: ware.price}", "cost: 10 gold", wrong-shape, "`cost: {gold: 10}`"]
  - ["{give: ware, to: actor}", "{give: 5 gold, to: actor}", bad-step, "`actor.gold += 5`"]

warrior-wizard-rogue/house-rules/last-stand.yaml:
  - ["    after: hurt", "    after: hurt\n    before: attack", misplaced-key, "a second trigger"]
  - ["victim is hero and", "victim == hero and", wrong-type, "`victim is hero`"]

warrior-wizard-rogue/house-rules/fierce-monsters.yaml:
  - ["enemies.orc.damage: 2", "enemies.orc.life: +2", doubtful-value, "`original + 2`"]
  - ["life: 5, damage: 2", "life: 5, damage: 2, holds: [dragon, 2 potion]", bad-expression, "once for each"]
  - ["enemies.orc.damage: 2", "enemies.orc.life: life + 2", unknown-name, "`original`"]
  - ["add:", "remove: [actions.shoot]\nadd:", unknown-name, "those places too"]

warrior-wizard-rogue/equipment.yaml:
  - ["is: armour, price: 10", "price: 10", unknown-name, "`is: armour`"]

warrior-wizard-rogue/scenarios/melee.yaml:
  - ["grub: {is: orc}", "grub: orc", wrong-shape, "`grub: {is: orc}`"]
  - ["grub: {is: orc}", "grub: {is: ork}", unknown-name, "`orc`"]
  - ["grub.life == 4", "grub.life: 4", wrong-shape, "`grub.life == 4`"]
  - ["brakka: {holds: [one_handed_weapon]}", "brakka: {holds: [one handed weapon]}",
     bad-expression, "`one_handed_weapon`"]

pig/rulebook.yaml:
  - ["let face = 1d6", "face = 1d6", unknown-name, "`let face = 1d6`"]
  - ["face == 1", "face == 1 then", bad-expression, "`then:` on the next line"]
  - ["- actor.pot += face", "- actor.pot =+ face", doubtful-value, "`actor.pot += face`"]
  - ["- actor.pot += face", "- add face to actor.pot", bad-expression, "`actor.pot += face`"]
  - ["- actor.pot += face", "- player.pot += face", unknown-name, "`actor`"]
  - ["          - actor.pot = 0\n          - end turn", "          - end turn\n          - actor.pot = 0",
     never-reached, "before that step"]
  - ["winners: p for p in players if p.score >= goal", "winners: p for p in players where p.score >= goal",
     bad-expression, "players if p.score"]
  - ["for_each: players,", "for_each: p in players,", wrong-type, "`for_each: players`"]
  - ["game: {repeat: forever,", "game: {optional: yes, repeat: forever,", misplaced-key, "`actions`"]
  - ["phases: [turn]}", "phases: [turn, game]}", circular, "`repeat: forever`"]
  - ["{score: 0, pot: 0}", "{score: 0, pot: 0, title: Novice}",
     unknown-name, "`{type: text, default: Novice}`"]
  - ["{score: 0, pot: 0}", "{score: 0, pot: 0, x: {value: 1, resets: end of turn}}",
     misplaced-key, "only `default`"]
  - ["{score: 0, pot: 0}", "{score: 0, pot: {text: The pot}}", missing-key, "`default: 0`"]
  - ["  goal: {value: 100,", "  Goal: {value: 100,", unknown-name, "Write `goal` here"]
  - ["{actor} now has {actor.score}", "{actor} now has [actor.score]", doubtful-value, "`{actor.score}`"]
  - ["- actor.score += actor.pot", "- goal -= 1", cannot-change, "`table.goal`"]
  - ["- actor.score += actor.pot", "- ask: bet\n        at_least: 1\n        at_most: 5",
     misplaced-key, "`one_of: 1 to 5`"]
  - ["- actor.score += actor.pot", "- ask: bet\n        share: 5", misplaced-key, "`among:`"]
  - ["- actor.score += actor.pot", "- if: actor.pot > 5\n        then:\n          - let bonus = 2\n      - actor.score += bonus",
     unknown-name, "`let bonus = …` before"]
  - ["- actor.score += actor.pot", "- actor.score += round(actor.pot / 2)", unknown-name, "`round_down(…)`"]
  - ["- actor.score += actor.pot", "- player2.score -= 1", unknown-name, "`players[2]`"]
  - ["- actor.score += actor.pot", "- ask: Do you want to go on?",
     bad-name, "`prompt: \"Do you want to go on?\"`"]
  - ["\nphases:", "\ntriggers:\n  bonus: {after: hold, when: actor.score > 5}\nphases:", unused-rule, "`do`"]
  - ["\nphases:", "\ntriggers:\n  bonus: {after: end of turn, do: actor.score += 1}\nphases:",
     unknown-name, "`after: turn`"]

dice-cup/rulebook.yaml:
  - ["{type: die of symbol,", "{type: die,", wrong-type, "`die of symbol`"]
  - ["shown == pearl", "shown == pearl or shark", wrong-type, "`shown in [pearl, shark]`"]
  - ["    resets: start of turn", "    resets: start of their turn", bad-moment, "`start of turn`"]

starter/rulebook.yaml:
  - ["  tool_bonus:\n", "  tool bonus:\n", bad-name, "`tool_bonus`"]

d20-skirmish/conditions.yaml:
  - ["hurt(holder, 1d4)", "hurt(1d4, holder)", wrong-type, "`hurt(victim, amount)`"]
  - ["\"not has(target, prone)\"", "target is not prone", never-equal, "`not has(target, prone)`"]

pig/scenarios/turns.yaml:
  - ["{do: player1 roll, dice: [2]}", "{do: player 1 roll, dice: [2]}", bad-do, "`player1`"]
