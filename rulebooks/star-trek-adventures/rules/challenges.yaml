settings:
  task_intervals: {value: 2, text: The intervals that a task takes in a timed challenge.}
  haste_price: {value: 1, text: Momentum to work faster.}
  haste_saves: {value: 1, text: The intervals that working faster saves.}
  complication_delay: {value: 1, text: The intervals that a complication adds.}

kinds:
  challenge:
    text: Several tasks that must all be done. Their order is fixed, free, or a tree of stages that follow others.
    fields:
      stages: {type: list of stage, adds_to: stages}
      in_order: {default: no, text: The stages must be done as they are listed.}
      intervals: {default: 0, text: "The time allowed. With 0, there is no limit."}
      minutes: {default: 10, text: The length of an interval.}
      elapsed: 0
      timed: {value: self.intervals > 0}
      complete: {value: all(s.finished for s in self.stages)}
      out_of_time: {value: self.timed and self.elapsed >= self.intervals and not self.complete}
  stage:
    text: One task of a challenge.
    together: {roll: [attribute, discipline, subject, base_difficulty]}
    fields:
      attribute: {type: attribute, default: reason}
      discipline: {type: discipline, default: science}
      subject: {type: subject, adds_to: subject, default: anything}
      base_difficulty: 1
      follows: {type: list of stage, text: The stages that must be finished first.}
      breakthroughs: {default: 0, text: Only an extended task has any.}
      finished: no

table:
  challenge: {type: challenge or nothing, text: The challenge under way.}

formulas:
  unfinished_stages:
    text: What is left to do in the challenge under way.
    value: "[] if table.challenge is nothing else [s for s in table.challenge.stages if not s.finished]"
  unlocked:
    text: A stage can be tried once those before it are finished.
    of: {part: stage}
    value:
      - when table.challenge.in_order: part == first(unfinished_stages())
      - otherwise: all(s.finished for s in part.follows)
  stage_difficulty:
    text: A stage's base difficulty falls by one for each breakthrough, to no less than 0.
    of: {part: stage}
    value: max(0, part.base_difficulty - part.breakthroughs)

procedures:
  in_time:
    text: >-
      A timed task takes {task_intervals} intervals. {haste_price} momentum saves {haste_saves} and a
      complication adds {complication_delay}. Work that runs past the last interval comes too late.
    of: {who: character, job: challenge}
    do:
      - if: not job.timed
        then: return yes
      - let taken = task_intervals
      # Only the first complication that is not warded off costs time.
      - let before = job.elapsed
      - while: who.complications > 0 and job.elapsed == before
        do:
          - who.complications -= 1
          - hold_up(who, job)
      - offer_momentum(who, haste_price)
      - if: momentum_of(who) >= haste_price and not who.down
        then:
          - {ask: hurry, who: who, prompt: "Save time for {haste_price} momentum?"}
          - if: hurry
            then:
              - spend_momentum(who, haste_price)
              - taken -= haste_saves
      - job.elapsed += taken
      - say: "{job.elapsed * job.minutes} of {job.intervals * job.minutes} minutes are gone"
      - return job.elapsed <= job.intervals

  hold_up:
    text: A complication adds {complication_delay} to the intervals that a task takes.
    of: {who: character, job: challenge}
    do:
      - job.elapsed += complication_delay
      - say: "A complication holds {who} up"

  finish_stage:
    text: Marks a stage as finished. With the last one, the challenge is complete.
    of: {part: stage}
    do:
      - part.finished = yes
      - say: "Done: {part}"

actions:
  tackle:
    text: Try one stage of the challenge under way. A failed stage may be tried again.
    tags: [task, other_task]
    choose:
      part: {one_of: unfinished_stages(), prompt: "Which stage?"}
    needs:
      time_left: {check: table.challenge is nothing or not table.challenge.out_of_time, refusal: Time has run out}
      order: {check: unlocked(part), refusal: "Something else must be done before {part}"}
      feasible:
        check: possible(actor, part.subject)
        refusal: "Something makes {part} impossible for {actor}"
    do:
      - let passed = succeeds(actor, part.attribute, part.discipline, stage_difficulty(part), part.subject)
      - if: not in_time(actor, table.challenge)
        then: {say: It is too late}
        else:
          if: part is extended_task
          then: work_on(actor, part, passed)
          else:
            if: passed and not breaks_off(actor)
            then: finish_stage(part)
