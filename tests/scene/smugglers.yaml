format: 1
name: Smugglers
players: 2
settings:
  longest: 4
choices:
  cargo: [silk, rum]
kinds:
  port:
    fields:
      lanes: {type: list of port, two_way: yes}
      guards: 0
  ship:
    plural: ships
    seat: self.owner
    holds: {seen_by: self}
    fields: {owner: player, at: port, hull: 4, full_hull: 4, leg: 1, dents: 0, spotted: no}
  gun:
    fields: {shots: 2}
  crate:
    fields: {cargo: cargo, worth: 1, art: {type: text, default: ""}}
  player:
    fields:
      gold: 0
      hand: {type: list of crate, seen_by: self}
      bribe: {default: 0, seen_by: self}
      wealth: {value: self.gold + sum(c.worth for c in self.hand)}
table:
  deck: {type: deck of crate, default: crates}
catalogs:
  ports:
    kind: port
    entries:
      home_bay: {lanes: [gull_rock]}
      gull_rock: {lanes: [fort]}
      fort: {guards: 3}
  guns: {kind: gun, entries: {cannon: {}}}
  crates:
    kind: crate
    entries:
      bale: {cargo: silk, worth: 3, copies: 4}
      barrel: {cargo: rum, copies: 8}
procedures:
  launch:
    do:
      - for_each: p in players
        do:
          - let boat = create(ship, owner = p, at = home_bay)
          - {give: cannon, to: boat}
          - {give: cannon, to: boat}
