rulebook: ..
scenarios:
  Bots value a begun seal above none, and a finished one most:
    given:
      frostmark: {sealed: yes}
      saltcoast: {seal: 4, sealer: player1}
    steps:
      - run: let worth = [seal_worth(land) for land in [crownlands, saltcoast, frostmark]]
        expect:
          - worth[1] < worth[2] and worth[2] < worth[3]

  Bots head for the nearest capital whose seal is not begun:
    given:
      frostmark: {seal: 4, sealer: player1}
      knight: {is: aldric, owner: player1, location: elk_ford}
    steps:
      - run: let way = way_to_work(knight)
        expect:
          - way == distance(elk_ford, highcrown)
