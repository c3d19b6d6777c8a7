# yaml-language-server: $schema=taikai.schema.json
# Tree search against Monte Carlo search in checkers. Good players draw often, by repetition or after 80 quiet plies.
game: checkers
games: 40                     # for each pair of players
openings: auto                # each opening is played twice, once from each side
anchor: random
players:
  - random
  - ai: alphabeta             # a whole turn is one ply, however many pieces it captures
    sweep: {depth: [2, 4, 6]}
  - mcts:playouts=500         # knows only the rules, and learns from random games
