# How any mission begins and ends. The sample is in mission/, and one to fill in is in templates/.
phases:
  game:
    text: The officers are dealt out among the players, and threat starts at {threat_per_player} for each player.
    start:
      - for_each: veteran in [o for o in officers if was_brought(o)]
        do: report_for_duty(veteran)
      - for_each: member in away_team
        do: create(member, owner = players[(position(away_team, member) - 1) mod count(players) + 1])
      - add_threat(threat_per_player * count(players))
    phases: [act, free_play]
    end:
      # This step goes with the sample mission.
      - {if: table.next_scene is nothing, then: finish with station_lost}
      - conclude_mission()

procedures:
  report_for_duty:
    text: >-
      An officer from an earlier mission arrives healed, cured and rested, with {starting_determination}
      determination. Only lasting traits remain, such as a wound. The dead stay behind.
    of: {who: officer}
    do:
      - if: who.dead
        then:
          - say: "The crew remembers {who}"
          - remove(who)
          - stop
      - remove([t for t in held(who, trait) if not t.lasting or t is poisoned])
      - who.injuries = 0
      - who.lethal_injuries = 0
      - who.ignored_injuries = 0
      - who.stabilised = no
      - who.unconscious = no
      - who.persuaded = no
      - who.determination = starting_determination
      - rest(who)

  conclude_mission:
    text: A mission that has not come to defeat is accomplished.
    do:
      if: table.next_scene == defeat
      then: finish with mission_failed
      else: finish with mission_accomplished

endings:
  mission_accomplished: {text: The mission is accomplished., winners: players}
  mission_failed: {text: The mission has failed., winners: "[gm]"}

formulas:
  prospects:
    text: How well the mission stands for the crew.
    value: >-
      20 * count(s for s in stages if s.finished) + sum(8 * s.breakthroughs + s.work for s in stages if s is extended_task)
      - 2 * sum(c.elapsed for c in challenges + mission) + table.momentum - table.threat / 2
      + sum(worth(c) for c in officers) - sum(worth(c) for c in opponents)
  worth:
    text: What a character is worth to their side.
    of: {who: character}
    value: >-
      (0 if who.down or who.persuaded else 15 + who.stress - 3 * count(held(who, leverage)))
      - 4 * rating(who, poisoned) - 10 * count([who.dead, who.lethal_injuries > 0 and not who.stabilised], yes)

evaluation: prospects() if player in players else -prospects()
