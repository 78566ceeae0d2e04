settings:
  threat_per_complication: {value: 2, text: The threat that the game master may take for a complication.}

choices:
  consequence: [harder, impossible, more_threat]

kinds:
  trait:
    plural: traits
    text: Something that is true of a character or a zone, and bears on tasks.
    fields:
      about: {type: subject, adds_to: subject, default: anything, text: The tasks that it bears on.}
      shift: {default: 0, text: What it adds to their difficulty.}
      lasting: {default: no, text: It outlasts the scene.}

formulas:
  bears_on:
    text: A trait bears on a task of its subject that is tried by its holder, or in the zone that holds it.
    of: {fact: trait, who: character, subject: subject}
    value: (fact.holder == who or fact.holder == who.zone) and fact.about in [anything, subject]

catalogs:
  circumstances:
    kind: trait
    entries:
      advantage:
        text: Makes tasks easier.
        shift: -1
        modifiers: &shifts_difficulty
          shifts:
            formula: difficulty
            when: bears_on(self, who, subject)
            plus: self.shift * self.rating
      complication:
        text: Makes tasks harder by {complication.shift}.
        shift: 1
        modifiers: *shifts_difficulty
      obstacle:
        text: Makes tasks impossible.
        modifiers:
          rules_out:
            formula: possible
            when: bears_on(self, who, subject)
            set: no
  burdens:
    kind: trait
    entries:
      problem:
        text: The holder's next task is harder by {problem.shift}.
        shift: 1
        modifiers: *shifts_difficulty
        triggers:
          passes: {after: roll_task, holder_is: who, do: remove(self)}
      hurried:
        text: A second task that is bought with momentum is harder by {hurried.shift}. No other roll is.
        shift: 1
        modifiers:
          shifts:
            formula: difficulty
            when: bears_on(self, who, subject) and not resists(who)
            plus: self.shift * self.rating
        triggers:
          passes: {after: task, holder_is: actor, do: remove(self)}
      wound:
        text: A complication that an injury leaves. It stays until it is treated.
        shift: 1
        lasting: yes
        modifiers: *shifts_difficulty
      poisoned:
        text: Each level of poison makes every task harder by {poisoned.shift}, until it is cured.
        shift: 1
        lasting: yes
        modifiers: *shifts_difficulty

procedures:
  add_trait:
    text: Gives a character or a zone a trait under a name of its own.
    of: {nature: trait, bearer: thing, subject: subject, label: text}
    do:
      - give: nature
        to: bearer
        with: {name: label, about: subject}
      - say: "New {nature} on {bearer}: “{label}”"

  complicate:
    text: >-
      The game master turns a complication into a trait that makes tasks harder or impossible,
      or takes {threat_per_complication} threat from the crew in its place.
    of: {who: character, topic: subject}
    do:
      - ask: upshot
        who: gm
        prompt: "{who} has rolled a complication. What comes of it?"
        one_of: c for c in consequence if c != more_threat or who.side == crew
      - if: upshot == more_threat
        then:
          - add_threat(threat_per_complication)
          - stop
      - {ask: hinders, who: gm, prompt: "What does it hinder?", one_of: subject, default: topic}
      - {ask: mishap, who: gm, prompt: "What goes wrong?", type: text, default: "A setback"}
      - add_trait(complication if upshot == harder else obstacle, who, hinders, mishap)
