# The page's fragments are one book. This adds what they mention and do not show.
files:
  book/rulebook.yaml: |
    format: 1
    name: The examples of the language
    players: 2
    include: [constants.yaml, kinds.yaml, catalogs.yaml, events.yaml, formulas.yaml, steps.yaml,
              actions.yaml, hooks.yaml, phases.yaml, checks.yaml, cases.yaml, tallies.yaml, windows.yaml,
              guides.yaml]
    kinds:
      player: {fields: {luck: 0}}
      item: {fields: {price: 0}}
    table: {luck: 3}
    equipment:
      rope: {price: 2}
    catalogs:
      marks: {kind: item, entries: {concealed: {}, vicious: {}, guarded: {}}}
    procedures:
      fall: {of: {victim: fighter}, do: remove(victim)}
      spend_luck: {of: {payer: thing, amount: number}, do: table.luck -= amount}
    phases:
      fight: {do: fall(first(fighters))}
  book/constants.yaml: |
    <<constants>>
  book/kinds.yaml: |
    <<kinds-and-fields>>
  book/catalogs.yaml: |
    <<catalogs>>
  book/guides.yaml: |
    <<entries-in-short>>
  book/events.yaml: |
    <<catalogs 2>>
  book/formulas.yaml: |
    <<formulas-and-procedures>>
  book/steps.yaml: |
    procedures:
      protect:
        of: {actor: hero, ally: hero, pool: list of number}
        do:
          <<questions>>
          <<holding>>
  book/cases.yaml: |
    <<cases>>
  book/tallies.yaml: |
    <<items-and-tallies>>
  book/windows.yaml: |
    <<windows>>
  book/actions.yaml: |
    <<actions>>
  book/hooks.yaml: |
    <<modifiers-and-triggers>>
  book/phases.yaml: |
    <<phases>>
  book/checks.yaml: |
    <<checks-view-and-evaluation>>
