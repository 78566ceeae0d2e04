# "Silence at Kestrel Station", a short mission of our own.
settings:
  firefight_rounds: {value: 3, text: The rounds after which the pirates pull out.}

catalogs:
  mission:
    kind: scene
    entries:
      spores:
        name: Spores
        setting: greenhouse
        unfold:
          - say: Kestrel Station has been silent for six days. The greenhouse air is thick with yellow dust.
          - add_threat(1)
          - let scout = last(standing(crew))
          - let point = highest(standing(crew), by = it.security)
          - if: succeeds(scout, insight, science, 2, observation)
            then: {say: "{scout} calls a warning, but {point} has already breathed it in"}
            else:
              - say: "No one sees the danger until {point} starts to cough"
              - worsen_poison(point)
          - wrap_up(scout)
          - worsen_poison(point)
          - say: The station's log names a cure, the root of the ghost orchid.
          - table.challenge = antidote
          - play teamwork as spokesperson()
          - if: antidote.complete
            then:
              - {give: components, to: scout}
              - say: "{scout} now carries the components for a cure"
              - play sickbay as spokesperson()

      standoff:
        name: The Salvager
        setting: concourse
        unfold:
          - say: A pirate has claimed the station as salvage, and locked its staff in the hold.
          - let vosk = bring_on(captain_vosk, cargo_bay)
          - play parley as spokesperson()
          - if: vosk.persuaded
            then:
              - say: Vosk beams out. Two of her hands would rather fight than leave the loot.
              - remove(vosk)
            else: {say: Vosk has heard enough and calls up her crew.}
          - bring_on(raider, cargo_bay)
          - bring_on(enforcer, cargo_bay)
          - table.last_round = firefight_rounds
          - play fight
          - if: count(standing(crew)) == 0
            then: finish with crew_captured
          - say: Alarms drown out the shooting, and the pirates' ship snatches its people away.
          - remove(opponents)
          - play sickbay as spokesperson()

      countdown:
        name: The Core
        setting: reactor_room
        unfold:
          - say: "The pirates have stripped the reactor. It will breach in {meltdown.intervals * meltdown.minutes} minutes."
          - table.challenge = meltdown
          - play teamwork as spokesperson()

endings:
  station_saved:
    text: The core is stable, and the station's staff are safe.
    when: meltdown.complete
    winners: players
  station_lost:
    text: The away team beams out with the staff as the core breaches.
    when: meltdown.out_of_time
    winners: "[gm]"
  crew_captured:
    text: No officer is left standing.
    winners: "[gm]"

# A house rule that replaces the scenes is rid of these too, unless it uses them.
goes_with:
  mission:
    - zones
    - challenges
    - stages
    - settings.firefight_rounds
    - endings.station_saved
    - endings.station_lost
    - endings.crew_captured
    - phases.game.end.finish with station_lost
