# yaml-language-server: $schema=taikai.schema.json
# What depth is worth in Kalah. An extra move is a ply of its own, so it uses up depth too.
game: kalah                   # or, say, kalah:pits=4,seeds=3
games: 100                    # for each pair of players
openings: auto                # each opening is played twice, once from each side
anchor: random
players:
  - random
  - ai: alphabeta             # a sweep enters one player for each value
    sweep: {depth: [2, 4, 8]}
  - mcts:playouts=1000        # knows only the rules, and learns from random games
