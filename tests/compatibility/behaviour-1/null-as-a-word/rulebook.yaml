format: 1
name: Null as a word
kinds: {item: {fields: {motto: text or nothing}}}
equipment: {flag: {motto: null}, seal: {motto: ~}}
table: {readings: 0}
actions:
  read:
    choose: {what: equipment}
    needs: {inscribed: what.motto is not nothing}
    do: table.readings += 1
  wait: {do: stop}
phases:
  game: {repeat: 4, actions: [read, wait]}
