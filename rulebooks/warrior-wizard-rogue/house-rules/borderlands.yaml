extends: ..
name: Borderlands
text: More weapons and monsters, kept in two spreadsheets.
include:
  - borderlands/weapons.csv
  - {file: borderlands/monsters.csv, columns: {Carries: holds}, ignore: [Lair]}
