unknown-book: {command: validate chess, at: chess}
not-a-rulebook: {scenario: "steps: []", command: compare . scenarios/test.yaml}
bad-option: {command: validate . --set goal, at: goal}
file-exists: {command: new .}
no-scenarios: {command: run .}
unknown-scenario: {scenario: "steps: []", command: run . --only Dragons, at: Dragons}
which-scenario:
  files: {two.yaml: "{rulebook: ., scenarios: {A: {start: game}, B: {start: game}}}"}
  command: play two.yaml
no-game-phase: {files: {rulebook.yaml: "name: Empty"}, command: simulate . --jobs 1}
no-measures: {scenario: "steps: []", command: odds scenarios/test.yaml}
too-many-states: {command: odds 1d6*1d8*1d10*1d12 --max-states 5}
nothing-to-compare: {command: compare .}
unknown-bot: {command: simulate . --bot clever, at: clever}
unknown-seat: {command: simulate . --bot player9=random}
endless-game: {command: simulate . --games 1 --jobs 1 --max-answers 1 --bot default}
no-cluster: {command: "simulate . --scheduler scheduler.invalid:8786"}

not-a-party: {command: play . --bring rulebook.yaml}
left-behind:
  files: {party.yaml: "things: {player1: {mood: 3}}"}
  scenario: "steps: []"
  command: run scenarios/test.yaml --bring party.yaml
  at: mood
not-a-save: {command: export rulebook.yaml}
damaged-save: {files: {a.yaml: "{rulebook: ., save: {seed: 1}, scenarios: {A: }}"}, command: run a.yaml}
stored-rules:
  files:
    a.yaml: |
      rulebook: .
      rules: {main: a, files: {a: "name: A"}, house_rules: [], settings: []}
      scenarios: {A: {with: b}}
  command: run a.yaml

no-translation: {command: print . --lang de, at: de}
unknown-translation: {files: {lang/de.yaml: "names: {sword: Schwert}"}, at: sword, among_others: yes}
untranslated: {files: {lang/de.yaml: "names: {rope: Seil}"}}
missing-placeholder: {files: {lang/de.yaml: 'texts: {"{actor} works": Arbeit}'}, among_others: yes}
