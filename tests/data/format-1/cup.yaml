# The tournament stored in results.sql, which is a dump of its results.db. games.jsonl is its export.
game: othello
games: 6
threads: 1
players:
  - random
  - alphabeta:depth=2,eval=discs
  - faulty:how=illegal,one_in=3,from_ply=20
