settings:
  # Set-up
  starting_champions: {value: 1, text: Champions on the board at the start.}
  first_cult: {value: 3, text: Cultists in the first cult of the set-up.}
  cults_per_player:
    value: [2, 1]
    text: The sizes of the further cults that the set-up places for each player.

  # The player's turn
  cultists_a_turn: {value: 1, text: "Location cards drawn in a player's turn, each for a cultist."}
  events_a_turn: {value: 1, text: Event cards drawn at the end of a player's turn.}
  move_cost: {value: 1, text: Actions that a move along one road costs.}
  remove_cost: {value: 1, text: Actions that removing a cultist costs.}
  fight_cost: {value: 1, text: Actions that a fight costs each hero chosen for it.}
  explore_cost: {value: 1, text: Actions that work on an adventure costs.}
  special_cost: {value: 1, text: Actions that a hero's special action costs.}
  seal_cost: {value: 1, text: Actions that work on a seal costs.}
  explore_work: {value: 1, text: How far one action lowers an adventure's difficulty.}
  highest_difficulty: {value: 10, text: The most that the d10 on an adventure can show.}

  # Seals
  seal_per_location: {value: 1, text: What a seal's counter starts at for each location of its region.}
  seal_work: {value: 1, text: How far one action lowers a seal's counter.}
  first_seal_action_counts:
    value: no
    text: The action that begins a seal also lowers its counter, so a seal takes as many actions as its region has locations.
  seal_drop: {value: 1, text: How far a seal's counter drops at the start of a turn.}
  seals_drop_every_turn:
    value: yes
    text: A counter drops in every player's turn. With no, only in the turn of whoever began it.

  # Fights
  fight_die_sides: {value: 6, text: The sides of a fight die.}
  hit_from: {value: 4, text: The lowest face that hits.}
  roll_again_from: {value: 6, text: The lowest face that is also rolled again.}
  weakest_champion: {value: 1, text: The least strength and defence that a champion has.}
  world_strikes_back: {value: no, text: Cultists and champions also roll when heroes attack them.}

  # The world's turn
  largest_cult: {value: 3, text: The most cultists that a location holds without raising a champion.}
  champion_followers: {value: 1, text: Cultists that each champion gathers before it marches.}
  world_cards_per_player:
    value: 1
    text: Location cards that the world draws for each player, each for a cultist.
  champions_to_meet: {value: 2, text: Champions in one location that lose the game.}
  overrun_ignores_sealed:
    value: no
    text: The world wins with a champion in every unsealed region, and not only in every region.

  # Victory points
  cultist_points: {value: 1, text: Points for removing or slaying a cultist.}
  champion_points: {value: 10, text: Points for slaying a champion.}
  seal_points: {value: 2, text: Points for each location of a region that you seal.}
