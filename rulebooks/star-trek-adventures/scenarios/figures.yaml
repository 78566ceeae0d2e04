# The people and places of the mission are our own, so these tables only keep their figures from changing unseen.
# Attributes: control, daring, fitness, insight, presence, reason.
# Disciplines: command, conn, security, engineering, science, medicine.
rulebook: ..
scenarios:
  The away team:
    steps:
      - expect:
          - "[okafor[x] for x in attribute]    == [9, 10, 8, 10, 11, 8]"
          - "[shral[x] for x in attribute]     == [11, 11, 10, 8, 9, 7]"
          - "[lindqvist[x] for x in attribute] == [11, 9, 9, 8, 8, 11]"
          - "[tavek[x] for x in attribute]     == [10, 8, 9, 10, 7, 12]"
          - "[okafor[x] for x in discipline]    == [5, 3, 3, 2, 2, 1]"
          - "[shral[x] for x in discipline]     == [3, 3, 5, 2, 1, 2]"
          - "[lindqvist[x] for x in discipline] == [2, 3, 2, 5, 3, 1]"
          - "[tavek[x] for x in discipline]     == [2, 1, 2, 2, 4, 5]"
  The opponents:
    steps:
      - expect:
          - "[raider[x] for x in attribute]       == [8, 9, 8, 7, 7, 7]"
          - "[bruiser[x] for x in attribute]      == [7, 9, 10, 7, 8, 7]"
          - "[cutthroat[x] for x in attribute]    == [8, 10, 8, 8, 7, 7]"
          - "[sharpshooter[x] for x in attribute] == [10, 8, 8, 9, 7, 8]"
          - "[enforcer[x] for x in attribute]     == [9, 10, 10, 7, 9, 7]"
          - "[captain_vosk[x] for x in attribute] == [10, 10, 9, 9, 11, 8]"
          - "[doctor_ilm[x] for x in attribute]   == [10, 8, 8, 11, 9, 12]"
          - "[raider[x] for x in discipline]       == [1, 1, 1, 1, 0, 0]"
          - "[bruiser[x] for x in discipline]      == [0, 0, 2, 0, 0, 0]"
          - "[cutthroat[x] for x in discipline]    == [0, 1, 1, 0, 0, 0]"
          - "[sharpshooter[x] for x in discipline] == [1, 1, 3, 1, 0, 0]"
          - "[enforcer[x] for x in discipline]     == [2, 1, 2, 1, 0, 1]"
          - "[captain_vosk[x] for x in discipline] == [3, 3, 3, 2, 1, 1]"
          - "[doctor_ilm[x] for x in discipline]   == [2, 1, 2, 3, 5, 4]"
          - "[e.resistance for e in enemies] == [0, 0, 0, 0, 1, 1, 0]"
          - "[e.reluctance for e in enemies] == [2, 2, 2, 2, 2, 4, 3]"
          - "[e.determination for e in enemies] == [0, 0, 0, 0, 0, 1, 1]"
  The station:
    steps:
      - expect:
          - "[z.cover for z in zones] == [0, 1, 0, 2, 0]"
          - "[s.base_difficulty for s in stages] == [2, 1, 1, 2, 3]"
          - "[realign_core.work_track, realign_core.magnitude, realign_core.resistance] == [12, 3, 1]"
          - "[meltdown.intervals, meltdown.minutes] == [10, 5]"
          - "[firefight_rounds, most_exchanges, most_treatments, most_tries, spores.rounds] == [3, 4, 4, 20, 10]"
  What is not given:
    given:
      ada: {is: officer}
      rax: {is: enemy}
      job: {is: challenge}
      project: {is: extended_task}
    steps:
      - expect:
          - all(ada[a] == 7 and rax[a] == 7 for a in attribute)
          - all(ada[d] == 1 and rax[d] == 0 for d in discipline)
          - "[ada.determination, rax.determination] == [1, 0]"
          - "[ada.tasks_left, obstacle.shift, table.round] == [0, 0, 0]"
          - "[job.intervals, job.minutes] == [0, 10]"
          - "[project.work_track, project.magnitude] == [10, 2]"
  The ranges that validate holds new content to:
    steps:
      - expect:
          - "[lowest_attribute, highest_attribute, lowest_discipline, highest_discipline] == [7, 12, 1, 5]"
          - "[first(work_tracks), last(work_tracks), first(magnitudes), last(magnitudes)] == [5, 20, 1, 5]"
