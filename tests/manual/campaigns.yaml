parties_join: warrior-wizard-rogue
files:
  brunhild.yaml: |
    <<the-party-file>>
instead:
  rulebrew play warrior-wizard-rogue --players 2 --save temple.yaml: >-
    rulebrew play warrior-wizard-rogue --bring brunhild.yaml --save temple.yaml
