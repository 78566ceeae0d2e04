# How the game looks on the table and in print. Nothing here is a rule.
layout:
  seats:
    - {colour: "#2f6fd0"}
    - {colour: "#e08a12"}
    - {colour: "#1f9a6b"}
    - {colour: "#c9489a"}
    - {colour: "#17a2b8"}

  table:
    colour: "#4a3626"
    show:
      round: {icon: timer-sand}
      event_deck: stack
      location_deck: stack
      graveyard: list

  kinds:
    player:
      show:
        points: {icon: star, colour: goldenrod}
        hero_pile: stack
        won_cards: list
    region:
      show:
        seal: {as: counters, icon: pentagram, colour: "#2b7bb9"}
        sealer: text
        sealed: {icon: shield-sun, colour: goldenrod}
    location:
      as: place
      links: roads
      group: region
      large: capital
      board: {colour: "#4f9ab5"}
      back: {colour: "#35604f", icon: compass-rose}
      show:
        cultists: {as: counters, icon: skull, colour: "#5b2a78"}
    unit:
      show:
        strength: {icon: sword}
        defence: {icon: shield}
    hero:
      as: sheet
      icon: shield-sword
      back: {colour: "#27477d", icon: shield-sword}
      show:
        actions_left: {as: bar, out_of: speed, icon: lightning-bolt, colour: goldenrod}
      details:
        speed: {icon: run-fast}
    enemy:
      colour: "#5b2a78"
      icon: skull
      details:
        points: {icon: star}
    champion:
      as: token
      colour: "#a3151f"
      icon: emoticon-devil
      show:
        might: {icon: sword}
        strength: hidden    # set only when a fight begins
        defence: hidden
    event:
      as: card
      colour: "#7a2a35"
      icon: weather-lightning
      back: {colour: "#6b1f2a", icon: eye}
      show: []
    adventure:
      colour: "#b07d1e"
      icon: script-text
      show:
        difficulty: {icon: timer-sand}
        points: {icon: star}
    item: {as: card, colour: "#8a6d3b", icon: treasure-chest, show: []}

  entries:
    frostmark: {colour: "#bcdcee", icon: snowflake}
    saltcoast: {colour: "#e6c58f", icon: waves}
    crownlands: {colour: "#b4cf6e", icon: barley}
    blackwood: {colour: "#5c9a6c", icon: pine-tree}
    ashen_hills: {colour: "#c9805f", icon: terrain}

    wintergate: {icon: castle}
    whalebone_bay: {icon: sail-boat}
    rime_tower: {icon: chess-rook}
    elk_ford: {icon: paw}
    port_merrow: {icon: castle}
    gull_rock: {icon: lighthouse}
    saltpans: {icon: fish}
    wreckers_cove: {icon: anchor}
    highcrown: {icon: castle}
    kingsbridge: {icon: bridge}
    barley_cross: {icon: barn}
    bell_abbey: {icon: church}
    gallows_hill: {icon: grave-stone}
    thornhall: {icon: castle}
    witch_pool: {icon: pot-steam}
    charcoal_camp: {icon: campfire}
    old_barrows: {icon: tunnel}
    emberhold: {icon: castle}
    cinder_pass: {icon: volcano}
    slag_pit: {icon: pickaxe}

    aldric: {icon: chess-knight}
    mira: {icon: run-fast}
    odo: {icon: hands-pray}
    ysolde: {icon: bow-arrow}
    corvin: {icon: wizard-hat}
    hedda: {icon: flag}
    tamsin: {icon: key}
    grim: {icon: axe-battle}
    sable: {icon: bird}
    bruna: {icon: shield}
    fenn: {icon: music}
    anselm: {icon: torch}
    oriel: {icon: crystal-ball}
    ignatia: {icon: fire}
    lucan: {icon: feather}

    whispers: {icon: ear-hearing}
    secret_coven: {icon: candle}
    dark_pilgrims: {icon: hiking}
    rot_at_court: {icon: crown}
    dancing_plague: {icon: human-female-dance}
    turncoats: {icon: drama-masks}
    black_banners: {icon: flag-variant}
    dark_anointing: {icon: water}
    blood_moon: {icon: moon-waning-crescent}
    pretender: {icon: chess-king}
    forced_march: {icon: shoe-print}
    ambush: {icon: sword-cross}
    cracked_runes: {icon: pentagram}
    broken_vigil: {icon: sleep}
    lost_days: {icon: timer-sand-empty}
    long_winter: {icon: snowflake}
    slander: {icon: chat-alert}
    torches: {icon: torch}
    fair_winds: {icon: weather-windy}
    holy_day: {icon: weather-sunny}

    lost_caravan: {icon: map-marker-path}
    haunted_mill: {icon: ghost}
    sleeping_wyrm: {icon: snake}
    sellswords: {icon: glass-mug-variant}
    iron_cage: {icon: lock}
    grand_tourney: {icon: trophy}
    kings_tomb: {icon: coffin}
    cold_forge: {icon: anvil}
    wild_horses: {icon: horse}
    saints_bell: {icon: bell}
    drowned_library: {icon: book-open-variant}
    healing_spring: {icon: fountain}
    black_altar: {icon: candelabra-fire}
    weeping_rift: {icon: lightning-bolt}
    doom_clock: {icon: clock-time-eleven}

    barrow_blade: {icon: sword}
    ember_mail: {icon: shield-sun}
    battle_rage: {icon: fire}
    raised_shield: {icon: shield}
