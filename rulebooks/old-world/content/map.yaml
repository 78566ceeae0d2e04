# Our own map. A road runs both ways, so it is written at one end only.
# x grows to the east and y to the south. The order here breaks ties when champions march.
catalogs:
  regions:
    kind: region
    entries:
      frostmark: {name: Frostmark, text: "Pine, ice and long nights."}
      saltcoast: {name: The Saltcoast, text: Grey harbours where nobody asks what a ship carries.}
      crownlands: {name: The Crownlands, text: "The rich heart of the realm, open on every side."}
      blackwood: {name: The Blackwood, text: A forest older than any crown.}
      ashen_hills: {name: The Ashen Hills, text: Mines and forges under a smoking sky.}

  locations:
    kind: location
    entries:
      wintergate: {name: Wintergate, region: frostmark, capital: yes, x: 6, y: 0, roads: [whalebone_bay, rime_tower, elk_ford]}
      whalebone_bay: {name: Whalebone Bay, region: frostmark, x: 3, y: 1, roads: [gull_rock]}
      rime_tower: {name: Rime Tower, region: frostmark, x: 9, y: 1, roads: [witch_pool]}
      elk_ford: {name: Elk Ford, region: frostmark, x: 6, y: 2, roads: [kingsbridge]}

      port_merrow: {name: Port Merrow, region: saltcoast, capital: yes, x: 0, y: 5, roads: [gull_rock, saltpans, wreckers_cove]}
      gull_rock: {name: Gull Rock, region: saltcoast, x: 1, y: 3}
      saltpans: {name: The Saltpans, region: saltcoast, x: 2, y: 5, roads: [barley_cross]}
      wreckers_cove: {name: Wreckers' Cove, region: saltcoast, x: 1, y: 8, roads: [cinder_pass]}

      highcrown: {name: Highcrown, region: crownlands, capital: yes, x: 6, y: 6, roads: [kingsbridge, bell_abbey, gallows_hill]}
      kingsbridge: {name: Kingsbridge, region: crownlands, x: 6, y: 4, roads: [barley_cross, bell_abbey]}
      barley_cross: {name: Barley Cross, region: crownlands, x: 4, y: 5, roads: [gallows_hill]}
      bell_abbey: {name: Bell Abbey, region: crownlands, x: 8, y: 5, roads: [charcoal_camp]}
      gallows_hill: {name: Gallows Hill, region: crownlands, x: 4, y: 7, roads: [cinder_pass]}

      thornhall: {name: Thornhall, region: blackwood, capital: yes, x: 12, y: 5, roads: [witch_pool, charcoal_camp, old_barrows]}
      witch_pool: {name: Witch Pool, region: blackwood, x: 11, y: 3, roads: [charcoal_camp]}
      charcoal_camp: {name: Charcoal Camp, region: blackwood, x: 10, y: 5}
      old_barrows: {name: The Old Barrows, region: blackwood, x: 11, y: 8, roads: [slag_pit]}

      emberhold: {name: Emberhold, region: ashen_hills, capital: yes, x: 6, y: 10, roads: [cinder_pass, slag_pit]}
      cinder_pass: {name: Cinder Pass, region: ashen_hills, x: 4, y: 9}
      slag_pit: {name: The Slag Pit, region: ashen_hills, x: 8, y: 9}
