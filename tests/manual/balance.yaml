instead:
  rulebrew tune warrior-wizard-rogue --vary enemies.orc.life=1..12 --target victory=60% --seed 1:
    rulebrew tune warrior-wizard-rogue --vary enemies.orc.life=2 --target victory=60% --seed 1 --games 2 --jobs 1
  rulebrew balance old-world --about aldric --seed 1:
    rulebrew balance old-world --about aldric --games 2 --seed 1 --jobs 1
