# A small game to make your own. Whatever follows a # is a comment.
# Change something and save. Then, in this folder:
#   rulebrew validate     finds mistakes
#   rulebrew run          plays the scenarios
#   rulebrew play .       lets you play
format: 1
name: Treasure Hunt
text: Dig for gold, or spend it on tools that dig better. The first to have {goal} gold wins.
players: {min: 2, max: 4}

# Numbers that you may want to tune. Any rule can use them by name.
settings:
  goal: {value: 30, text: The gold that wins.}

# What things are like. A field has a starting value, or a type if each thing must be given one.
kinds:
  player:
    fields:
      gold: 5
  item:
    fields:
      price: number
      bonus: {default: 0, text: Added to what you dig up.}

# Things of the kind item. Add a line to add a tool.
equipment:
  spade: {price: 4, bonus: 1}
  lantern: {price: 7, bonus: 2}

# A formula works out a value. It takes what is listed under `of`.
formulas:
  tool_bonus:
    text: The bonuses of all your tools add up.
    of: {digger: player}
    # Read it as: add up the bonus of each tool among the items that the digger holds.
    value: sum(tool.bonus for tool in held(digger, item))

# What a player may do. `actor` is whoever does it.
actions:
  dig:
    text: Roll a die. On a 1 you find nothing; otherwise you find that much gold, plus your tools' bonus.
    do:
      - let face = 1d6  # rolls a die, and calls the result face
      - if: face == 1  # == asks whether two values are equal
        then:
          - say: "{actor} finds only worms"
        else:
          - actor.gold += face + tool_bonus(actor)  # += adds to it
  buy:
    text: Buy a tool that you do not have yet.
    choose:
      tool: equipment
    needs:
      new_tool: {check: "not has(actor, tool)", refusal: "{actor} already has a {tool}"}
    cost: {gold: tool.price}
    do:
      - give: tool
        to: actor

# Play begins with the phase named game.
phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [dig, buy]}

endings:
  rich:
    text: A player has {goal} gold.
    when: any(p.gold >= goal for p in players)
    # Read it as: each p among the players whose gold is at least the goal.
    winners: p for p in players if p.gold >= goal

# What `rulebrew play` shows.
view:
  - for_each: p in players
    do:
      - say: "{p}: {p.gold} gold, tools: {held(p, item)}"

# How well a player stands, for the bots.
evaluation: player.gold + 5 * tool_bonus(player)
