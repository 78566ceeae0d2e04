settings:
  work_dice: {value: 2, text: The challenge dice that are rolled for work on top of the discipline.}
  extra_work_price: {value: 1, text: Momentum for one more point of work.}
  breakthrough_work: {value: 5, text: This much work in one roll is a breakthrough.}
  full_track_work: {value: 0, text: The least work that breaks through on a full track.}
  double_breakthrough_effects: {value: 2, text: The effects that earn a further breakthrough.}
  work_per_effect: {value: 1, text: The work that an effect can count as.}
  resistance_per_effect: {value: 1, text: The resistance to work that an effect can ignore.}
  setback_work: {value: 4, text: The work that a complication can undo.}
  setback_resistance: {value: 2, text: The resistance that a complication can add.}
  work_tracks: {value: 5 to 20, text: The lengths that a work track may have.}
  magnitudes: {value: 1 to 5, text: The magnitudes that an extended task may have.}

choices:
  setback: [lose_work, more_resistance]
  effect_use: [more_work, ignore_resistance, double_breakthrough]

kinds:
  extended_task:
    is: stage
    text: A stage that takes many rolls. It is finished when its breakthroughs reach its magnitude.
    fields:
      work_track: 10
      magnitude: 2
      resistance: {default: 0, text: Taken off the work of each roll.}
      work: {default: 0, text: How much of the track is filled.}

formulas:
  breakthroughs_from:
    text: >-
      {breakthrough_work} work in one roll is a breakthrough, and so is a success that leaves the track
      full. One roll can be both.
    of: {project: extended_task, work: number}
    value: >-
      (1 if work >= breakthrough_work else 0)
      + (1 if project.work >= project.work_track and work >= full_track_work else 0)

procedures:
  work_on:
    text: Complications set an extended task back. Then a success does work, which may break through.
    of: {who: character, project: extended_task, passed: truth}
    do:
      - step: setbacks
        do:
          - repeat: who.complications
            do: set_back(who, project)
          - who.complications = 0
      - if: not passed or breaks_off(who)
        then: stop
      - step: roll_work
        do:
          - let pool = roll_challenge_dice(who, work_dice + who[project.discipline])
          - let work = pips_of(pool)
          - let effects = effects_of(pool)
      - step: buy_work
        do:
          - offer_momentum(who, most_momentum)
          - ask: extra_work
            who: who
            prompt: "How much more work, at {extra_work_price} momentum each?"
            one_of: 0 to round_down(momentum_of(who) / extra_work_price)
          - spend_momentum(who, extra_work * extra_work_price)
          - work += extra_work
      - step: use_effects
        do:
          - ask: use_of_effects
            who: who
            prompt: "What do the effects ({effects}) do?"
            one_of: effect_use if effects > 0 else [more_work]
          - let ignored = effects * resistance_per_effect if use_of_effects == ignore_resistance else 0
          - work += effects * work_per_effect if use_of_effects == more_work else 0
          - let doubled = use_of_effects == double_breakthrough and effects >= double_breakthrough_effects
      - if: not breaks_off(who)
        then: record_work(project, max(0, work - max(0, project.resistance - ignored)), doubled)

  record_work:
    text: Work fills the track, which stays full. Effects can add one breakthrough to a roll that has any.
    of: {project: extended_task, work: number, doubled: truth}
    do:
      - project.work = min(project.work + work, project.work_track)
      - say: "{work} work done, and the track stands at {project.work} of {project.work_track}"
      - let earned = breakthroughs_from(project, work)
      - if: earned == 0
        then: stop
      - project.breakthroughs += earned + (1 if doubled else 0)
      - say: "Breakthrough! That makes {project.breakthroughs} of {project.magnitude}"
      - if: project.breakthroughs >= project.magnitude
        then: finish_stage(project)

  set_back:
    text: A complication undoes {setback_work} work or adds {setback_resistance} resistance. The game master picks.
    of: {who: character, project: extended_task}
    do:
      - ask: penalty
        who: gm
        prompt: "How does the complication set back {project}?"
        one_of: setback
        default: lose_work if project.work > 0 else more_resistance
      - if: penalty == lose_work
        then:
          - project.work = max(0, project.work - setback_work)
          - say: "A complication throws the track back to {project.work}"
        else:
          - project.resistance += setback_resistance
          - say: "A complication raises the resistance to {project.resistance}"

checks:
  extended_tasks_in_range:
    for_each: project in [s for s in stages if s is extended_task]
    check: project.work_track in work_tracks and project.magnitude in magnitudes
    message: >-
      {project} needs a work track of {first(work_tracks)} to {last(work_tracks)}
      and a magnitude of {first(magnitudes)} to {last(magnitudes)}
