settings:
  further_target_penalty: {value: 2, text: What each target after the first adds to a spell's difficulty.}
  preparation_bonus: {value: 1, text: What each round of preparation takes off a spell's difficulty.}

lookups:
  spell_range_penalty: {close: 0, near: 2, far: 4}

kinds:
  spell:
    text: A way to do damage with wizard. Anyone may cast.
    fields:
      difficulty: {type: number, text: The difficulty against one target in the caster's place.}
    procedures:
      damage: {gives: number}

catalogs:
  spells:
    text: The three strengths of battle magic. Their names are ours.
    kind: spell
    entries:
      spark: {name: Spark, difficulty: 2, damage: 1}
      bolt: {name: Bolt, difficulty: 4, damage: 1d3}
      blast: {name: Blast, difficulty: 6, damage: 1d6}

formulas:
  spell_difficulty:
    text: >-
      The spell's difficulty, plus the range of the farthest target, plus {further_target_penalty} for
      each further target, less {preparation_bonus} for each round of preparation.
    of: {caster: fighter, magic: spell, targets: list of fighter}
    value: >-
      magic.difficulty
      + highest(spell_range_penalty[reach_between(caster, t)] for t in targets)
      + further_target_penalty * (count(targets) - 1)
      - preparation_bonus * caster.prepared

actions:
  cast:
    text: Cast a spell at one or more foes, with one wizard challenge and one damage roll for all.
    tags: [fighting]
    choose:
      magic: {one_of: spells, prompt: "Which spell?"}
      targets: {several_of: foes(actor), at_least: 1, prompt: "At whom?"}
    do:
      - say: "{actor} casts {magic} at {targets}"
      - let difficulty = spell_difficulty(actor, magic, targets)
      - actor.prepared = 0
      - if: challenge(actor, wizard, difficulty) != failure
        then:
          - let damage = magic.damage()
          - for_each: target in targets
            do: hurt(target, damage)
  prepare:
    text: Spend your turn on preparing a spell. No more rounds count than you have wizard.
    tags: [fighting]
    do:
      - actor.prepared = min(actor.prepared + 1, actor.wizard)
      - actor.preparing = yes
      - say: "{actor} gathers power (preparation {actor.prepared})"

triggers:
  lose_preparation:
    text: A turn spent on anything else loses the preparation.
    after: turn
    when: actor.prepared > 0 and not actor.preparing
    do:
      - actor.prepared = 0
      - say: "{actor} loses the thread of the spell"
