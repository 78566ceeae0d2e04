instead:
  rulebrew balance old-world --about aldric --games 2000 --seed 1:
    rulebrew balance old-world --about aldric --games 2 --seed 1 --jobs 1
