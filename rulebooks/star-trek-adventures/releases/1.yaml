# Takes the book back to its first release, for house rules that fit only that. It undoes every later change.
extends: ..
name: The book as first released

remove:
  - goes_with
  - layout
  - added_later
  - settings.secret_sheets
  - choices.scene_result
  - kinds.knack
  - kinds.character.holds
  - kinds.character.together
  - kinds.character.fields.talents
  - kinds.character.fields.stows
  - kinds.character.fields.control.seen_by
  - kinds.character.fields.daring.seen_by
  - kinds.character.fields.fitness.seen_by
  - kinds.character.fields.insight.seen_by
  - kinds.character.fields.presence.seen_by
  - kinds.character.fields.reason.seen_by
  - kinds.character.fields.command.seen_by
  - kinds.character.fields.conn.seen_by
  - kinds.character.fields.security.seen_by
  - kinds.character.fields.engineering.seen_by
  - kinds.character.fields.science.seen_by
  - kinds.character.fields.medicine.seen_by
  - kinds.character.fields.focuses.adds_to
  - kinds.character.fields.focuses.seen_by
  - kinds.character.fields.values.adds_to
  - kinds.character.fields.values.seen_by
  - kinds.character.fields.determination.seen_by
  - kinds.character.fields.resistance.seen_by
  - kinds.character.fields.reluctance.seen_by
  - kinds.character.fields.full_stress.seen_by
  - kinds.character.fields.stress.seen_by
  - kinds.character.fields.zone.resets
  - kinds.character.fields.complications.at_least
  - kinds.trait.fields.about.adds_to
  - kinds.challenge.fields.stages.adds_to
  - kinds.stage.together
  - kinds.stage.fields.subject.adds_to
  - kinds.zone.fields.cover.at_least
  - kinds.plan.fields.bought
  - kinds.plan.fields.cued
  - kinds.item.fields.discovered
  - kinds.item.fields.in_hand.type
  - kinds.item.fields.in_hand.text
  - kinds.scene.is
  - kinds.scene.fields.opening
  - kinds.scene.fields.parley
  - kinds.scene.fields.fight
  - kinds.scene.fields.enemies_in
  - kinds.scene.fields.rounds
  - kinds.scene.fields.won
  - kinds.scene.fields.lost
  - kinds.scene.fields.if_won
  - kinds.scene.fields.if_lost
  - kinds.scene.procedures.unfold.do
  - formulas.talents_for
  - formulas.readers
  - formulas.resists
  - formulas.has_use_for_momentum
  - formulas.plans_of
  - formulas.can_be_helped
  - formulas.is_concealed
  - checks.scenes_lead_on
  - catalogs.known_talents
  - catalogs.finales
  - catalogs.burdens.entries.hurried.triggers
  - modifiers.talented
  - procedures.breaks_off
  - procedures.offer_momentum
  - procedures.set_hurry
  - procedures.restore_lapsed
  - procedures.play_scene
  - procedures.read_out
  - procedures.overcome
  - procedures.call_scene
  - procedures.report_for_duty
  - procedures.conclude_mission
  - triggers.task_begins
  - triggers.felled_while_choosing
  - triggers.task_is_over
  - triggers.buy_to_ward_off
  - triggers.buy_to_avoid
  - triggers.scene_called
  - actions.stow_item
  - actions.free_task
  - actions.buy_die.tags.part_of_task
  - actions.buy_die_with_threat.tags.part_of_task
  - actions.seize_advantage.tags.part_of_task
  - actions.obtain_information.tags.part_of_task
  - actions.buy_momentum.free
  - actions.buy_momentum.tags.before_roll
  - actions.buy_momentum.tags.after_success
  - actions.buy_momentum.tags.on_hit
  - actions.buy_momentum.tags.recovery
  - actions.buy_momentum.tags.sprinting
  - actions.buy_momentum.tags.after_first_aid
  - actions.buy_momentum.tags.after_treatment
  - actions.buy_momentum.tags.short_of_momentum
  - actions.regain_stress.tags.part_of_task
  - actions.run_on.tags.part_of_task
  - actions.extra_damage.tags.part_of_task
  - actions.penetrate.tags.part_of_task
  - actions.disarm.tags.part_of_task
  - actions.revive.tags.part_of_task
  - actions.treat_further_wound.tags.part_of_task
  - actions.end_scene.anytime
  - table.at_work
  - table.lapsed
  - table.next_scene
  - table.called_as
  - tags.part_of_task
  - tags.short_of_momentum
  - phases.teamwork.actions.short_of_momentum
  - phases.parley.actions.short_of_momentum
  - phases.sickbay.actions.short_of_momentum
  - endings.mission_accomplished
  - endings.mission_failed
  - enemies.captain_vosk.stows

change:
  text: >-
    An unofficial rulebook for the 2d20 role-playing game, after a fan's summary of its first edition.
    The crew, the opponents and the mission to Kestrel Station are our own inventions.
  kinds.item.fields.in_hand.default: yes
  kinds.scene.text: A part of a mission, with the steps that play it.
  formulas.critical_range.value: >-
    max(critical_face, who[discipline] if focus_includes_discipline else who[discipline] - 1) if
    subject in who.focuses else critical_face
  formulas.read_d20.value: >-
    (messy_success if face <= target else botch) if face >= complicates_from else (critical if face
    <= critical_to else (success if face <= target else miss))
  formulas.unlocked.value: >-
    part == first(unfinished_stages()) if table.challenge.in_order else all(s.finished for s in
    part.follows)
  formulas.range_between.value: >-
    reach if other in one.beside else (range_by_zones[distance(one.zone, other.zone)] if distance(one.zone,
    other.zone) in 0 to 2 else extreme)
  formulas.condition_of.value: >-
    "dead" if who.dead else ("out of action" if who.down else "{who.stress} of {who.full_stress}
    stress")
  formulas.prospects.value: >-
    20 * count(s for s in stages if s.finished) + 8 * realign_core.breakthroughs + realign_core.work
    - 2 * meltdown.elapsed + table.momentum - table.threat / 2 + sum(worth(c) for c in officers)
    - sum(worth(c) for c in opponents)
  catalogs.burdens.entries.hurried.text: "A second task that is bought with momentum is harder by\
    \ {hurried.shift}."
  catalogs.burdens.entries.hurried.modifiers.shifts.when: bears_on(self, who, subject)
  procedures.roll_task.do:
    - if: not possible(who, subject)
      then:
        - say: "{who} has no chance of that"
        - return -1
    - step: set_difficulty
      do:
        - let needed = difficulty(who, base, subject, against)
        - who.busy_with = subject
        - who.prepared = no
        - say: "{who} tries {attribute} + {discipline} at difficulty {needed}"
    - step: buy_dice
      do: {offer: before_roll, to: who, prompt: "Buy another d20?"}
    - step: roll_dice
      do:
        - let pool = roll_d20s(who, task_dice + who.dice_bought, attribute, discipline, subject,
          risk)
        - who.dice_bought = 0
    - step: reroll_dice
      do:
        if: rerolls > 0
        then:
          - ask: reroll
            who: who
            prompt: "Roll which d20s again?"
            several_of: pool
            at_most: rerolls
            default: take([d for d in pool if d.successes == 0], rerolls)
          - pool = sorted(pool - reroll + roll_d20s(who, count(reroll), attribute, discipline, subject,
            risk))
    - step: count_successes
      do:
        - let successes = sum(d.successes for d in pool)
        - who.complications += count(d for d in pool if d.complicates)
        - successes += roll_help(who, subject, successes, risk)
        - say: "{who} scores {successes} and needs {needed}"
    - return successes - needed
  procedures.wrap_up.text: >-
    Every task ends alike. Momentum improves a success, complications follow, and the rest is banked.
  procedures.wrap_up.do:
    - step: improve_success
      do:
        if: who.succeeded
        then: {offer: after_success, to: who, prompt: "Spend momentum on this success?"}
    - step: resolve_complications
      do:
        repeat: who.complications
        do: complicate(who, who.busy_with)
    - step: bank_momentum
      do:
        - if: table.momentum > most_momentum
          then:
            - table.momentum = most_momentum
            - say: "The crew can keep only {most_momentum} momentum"
        - who.bonus_momentum = 0
    - who.busy_with = anything
    - who.succeeded = no
    - who.complications = 0
  procedures.settle_contest.text: >-
    Both sides have rolled. Whoever alone succeeds wins. If both do, the one with more to spare
    wins and keeps the difference, and a tie goes to the active side. If neither does, nothing happens.
  procedures.settle_contest.do:
    - if: push < 0 and pushback < 0
      then:
        - say: "Neither {active} nor {reactive} gets anywhere"
        - return stalemate
    - if: push >= pushback
      then:
        - triumph(active, push - max(pushback, 0))
        - return prevails
    - triumph(reactive, pushback - max(push, 0))
    - if: push < 0
      then:
        - {give: upper_hand, to: reactive}
        - say: "{reactive} has the upper hand"
    - return repelled
  procedures.in_time.do:
    - {if: not job.timed, then: return yes}
    - let taken = task_intervals
    - let before = job.elapsed
    - while: who.complications > 0 and job.elapsed == before
      do:
        - who.complications -= 1
        - hold_up(who, job)
    - if: momentum_of(who) >= haste_price
      then:
        - {ask: hurry, who: who, prompt: "Save time for {haste_price} momentum?"}
        - if: hurry
          then:
            - spend_momentum(who, haste_price)
            - taken -= haste_saves
    - job.elapsed += taken
    - say: "{job.elapsed * job.minutes} of {job.intervals * job.minutes} minutes are gone"
    - return job.elapsed <= job.intervals
  procedures.work_on.do:
    - step: setbacks
      do:
        - repeat: who.complications
          do: set_back(who, project)
        - who.complications = 0
    - {if: not passed, then: stop}
    - step: roll_work
      do:
        - let pool = roll_challenge_dice(who, work_dice + who[project.discipline])
        - let work = pips_of(pool)
        - let effects = effects_of(pool)
    - step: buy_work
      do:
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
        - let ignored = effects * resistance_per_effect if use_of_effects == ignore_resistance else
          0
        - work += effects * work_per_effect if use_of_effects == more_work else 0
        - let doubled = use_of_effects == double_breakthrough and effects >= double_breakthrough_effects
    - record_work(project, max(0, work - max(0, project.resistance - ignored)), doubled)
  procedures.close_in.do:
    - ask: approach
      who: who
      prompt: "Step within reach of anyone?"
      several_of: others_in(who.zone, who)
      at_most: 1
    - for_each: neighbour in approach
      do:
        - link(who, neighbour)
        - say: "{who} is within reach of {neighbour}"
  procedures.melee_hits.do:
    - let base = attack_difficulty(attacker, target, weapon, lethal)
    - let push = roll_task(attacker, daring, security, base, hand_to_hand, target, attack_rerolls(attacker,
      weapon))
    - let pushback = roll_task(target, daring, security, melee_difficulty, hand_to_hand)
    - let outcome = settle_contest(attacker, push, target, pushback)
    - if: outcome == repelled
      then: counterattack(target, attacker)
    - return outcome == prevails
  procedures.counterattack.do:
    - let arms = [w for w in weapons_of(defender) if w.style == melee and w.in_hand]
    - {if: count(arms) == 0, then: stop}
    - ask: counter_with
      who: defender
      prompt: "Strike back with what?"
      one_of: arms
    - ask: counter_to_kill
      who: defender
      prompt: "Strike to kill?"
      one_of: "[no, yes] if can_escalate(defender, lethal_threat) else [no]"
    - escalate(defender, lethal_threat if counter_to_kill else 0)
    - say: "{defender} strikes back"
    - deal_damage(defender, target, counter_with, counter_to_kill)
  procedures.roll_challenge_dice.do:
    - let pool = roll(how_many, challenge_die)
    - {if: momentum_of(who) < challenge_reroll_price, then: return pool}
    - ask: reroll_challenge
      who: who
      prompt: "Roll any again for {challenge_reroll_price} momentum?"
      several_of: pool
    - if: count(reroll_challenge) > 0
      then: spend_momentum(who, challenge_reroll_price)
    - >-
      return sorted(pool - reroll_challenge + roll(count(reroll_challenge), challenge_die))
  procedures.deal_damage.text: Roll the damage, spend momentum on it, and let the blow land.
  procedures.deal_damage.do:
    - step: roll_damage
      do:
        - let pool = roll_challenge_dice(attacker, damage_dice(attacker, weapon))
        - let blow = create(blow, attacker = attacker, target = target, weapon = weapon, lethal
          = lethal, damage = pips_of(pool), effects = effects_of(pool))
        - say: "The hit: damage {damage_of(blow)}, effects {blow.effects}"
    - step: spend_on_hit
      do: {offer: on_hit, to: attacker, prompt: "Spend momentum on this hit?"}
    - {step: land_blow, do: land(blow)}
    - remove(blow)
  procedures.suffer.do:
    - step: soak
      do:
        - let cover = roll(cover_dice(victim, blow.weapon.style), challenge_die)
        - let resisted = max(0, resistance_to(victim, blow, effects_of(cover)) - penetration_of(blow))
        - let damage = max(0, damage_of(blow) - resisted - pips_of(cover))
        - if: resisted + pips_of(cover) > 0
          then:
            say: >-
              Of {damage_of(blow)} damage, resistance stops {resisted} and cover {pips_of(cover)}
    - step: lose_stress
      do:
        - victim.stress = max(0, victim.stress - damage)
        - say: "{victim} takes {damage} damage and has {victim.stress} stress left"
    - step: take_injuries
      do:
        repeat: injuries_from(victim, damage)
        do:
          if: not victim.dead
          then: injure(victim, blow)
  procedures.close_scene.do:
    - table.momentum = max(0, table.momentum - momentum_lost_per_scene)
    - say: "The scene ends, and the crew keeps {table.momentum} momentum"
    - table.challenge = nothing
    - table.last_round = nothing
    - remove([t for t in traits if not t.lasting])
    - remove(readied_plans)
    - for_each: who in [c for c in characters if not c.dead]
      do:
        if: who.lethal_injuries > 0 and not who.stabilised
        then: perish(who)
        else: rest(who)
  actions.buy_momentum.text: "The game master sells momentum, at {threat_per_momentum} threat each."
  actions.buy_momentum.choose.points.one_of: 1 to most_momentum
  actions.oppose.do:
    - let push = roll_task(actor, own_attribute, own_discipline, base, subject, against = target)
    - let pushback = roll_task(target, their_attribute, their_discipline, their_base, subject)
    - settle_contest(actor, push, target, pushback)
    - wrap_up(target)
  actions.tackle.do:
    - let passed = succeeds(actor, part.attribute, part.discipline, stage_difficulty(part), part.subject)
    - if: not in_time(actor, table.challenge)
      then:
        say: It is too late
      else:
        if: part is extended_task
        then: work_on(actor, part, passed)
        else: {if: passed, then: finish_stage(part)}
  actions.deceive.do:
    - let push = roll_task(actor, presence, command, far_fetched, deception, against = target)
    - let pushback = roll_task(target, insight, command, gullible, deception)
    - if: settle_contest(actor, push, target, pushback) == prevails
      then: add_trait(leverage, target, persuasion, lie)
    - wrap_up(target)
  actions.intimidate.do:
    - let push = roll_task(actor, control, security, opposed_difficulty, intimidation, against =
      target)
    - let pushback = roll_task(target, control, command, opposed_difficulty, intimidation)
    - if: settle_contest(actor, push, target, pushback) == prevails
      then: add_trait(leverage, target, persuasion, fear)
    - wrap_up(target)
  actions.order.text: A leader gives up a task so that an ally takes one at once.
  actions.order.do:
    - actor.has_ordered = yes
    - say: "{actor} gives {ally} an order"
    - ally.tasks_left = 1
    - offer: task
      to: ally
      times: 1
      prompt: "Which task does {ally} take?"
    - ally.tasks_left = 0
  actions.keep_initiative.do:
    - table.up_next = ally
    - table.initiative_kept = yes
    - say: "{actor} keeps the initiative for {ally}"
    - end turn
  actions.delay.text: >-
    Before you do anything, let an ally go first. Your turn comes later in the round.
  actions.delay.do:
    - actor.has_acted = no
    - table.up_next = ally
    - say: "{actor} waits and lets {ally} go first"
    - end turn
  actions.ready.do:
    - give: intent
      to: actor
      with:
        cue: signal
      until: start of their next turn
    - say: "{actor} stands ready {intent} when {signal}"
  actions.give_cue.choose.who.one_of: unique(p.holder for p in readied_plans if not p.holder.down)
  actions.give_cue.do:
    - let intent = first(held(who, plan))
    - say: "The cue for {who} has come: {intent.cue}"
    - let tasks_before = who.tasks_left
    - who.tasks_left = 1
    - intent.carry_out(who)
    - who.tasks_left = tasks_before
    - remove(intent)
  actions.regain_stress.do:
    - actor.stress = min(actor.stress + stress_per_momentum, actor.full_stress)
    - say: "{actor} is back at {actor.stress} stress"
  actions.sprint.do:
    - if: succeeds(actor, fitness, security, sprint_difficulty, athletics)
      then:
        - repeat: sprint_zones
          do:
            - ask: route
              prompt: "Run where?"
              one_of: "[actor.zone] + actor.zone.exits"
            - enter(actor, route)
        - {offer: sprinting, to: actor, prompt: "Run further?"}
        - say: "{actor} sprints to {actor.zone}"
        - close_in(actor)
  actions.search.do:
    - let stowed = [w for w in weapons_of(target) if not w.in_hand]
    - if: >-
        succeeds(actor, attribute, security, highest(concealment(w) for w in stowed), observation)
      then:
        for_each: find in stowed
        do:
          say: "{actor} finds the {find} that {target} carries"
  actions.end_scene.text: End the scene. In a mission, each scene ends by itself.
  actions.end_scene.do:
    - close_scene()
  phases.round.do:
    - {if: table.up_next is nothing, then: call_next()}
    - let fighter = table.up_next
    - table.up_next = nothing
    - play turn as fighter
  phases.turn.start:
    - actor.has_acted = yes
    - actor.tasks_left = tasks_per_turn
    - table.initiative = other_side(actor.side)
  phases.act.when: not open_table
  phases.act.start:
    - for_each: member in officers
      do: enter(member, actor.setting)
    - say: "The away team is in {actor.setting}"
  phases.game.start:
    - for_each: member in away_team
      do: >-
        create(member, owner = players[(position(away_team, member) - 1) mod count(players) + 1])
    - add_threat(threat_per_player * count(players))
  phases.game.end:
    - finish with station_lost
