format: 1
name: Rolling
text: Rolls one expression again and again.
settings: {rolls: 1000}
table: {total: 0}
phases:
  game:
    do:
      - repeat: rolls
        do: table.total += 4d6kh3 + 2
