# The tournament stored in results.sql, which is a dump of its results.db. games.jsonl is its export.
# Before it, the folder held a tuning of 8 games.
game: connect4
games: 4
threads: 1
record: moves
players:
  - alphabeta:depth=2
  - mcts:playouts=20
