# The ladder of tic-tac-toe rules, from the simplest to one that cannot be beaten, with perfect play on top.
#   taikai exact configs/ladder.yaml    the true probabilities of every pairing
#   taikai run configs/ladder.yaml      the same tournament, played out
game: tictactoe
games: 1000 # for each pair; `exact` needs no games
players:
  # Rules that look for one kind of move
  - first
  - random
  - center
  - center-corner
  - win
  - win-block
  - center-win-block
  # Rules that score the position after each move
  - safe
  - center-safe
  - threat
  - fork
  - lines
  - shape
  - unbeaten
  - stubborn
  - expert
  # Any of the best moves, at random
  - alphabeta:ties=random
