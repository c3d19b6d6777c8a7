# yaml-language-server: $schema=taikai.schema.json
# Selective search in Gomoku. With over 200 legal moves, a search gets further if it tries only the likely ones.
game: gomoku                  # or, say, gomoku:size=19,rule=standard
games: 40                     # for each pair of players
openings: auto                # each opening is played twice, once from each side
anchor: random
players:
  - random
  - ai: alphabeta             # a sweep enters one player for each value
    params: {moves: near}     # only the cells within two of a stone, the most promising first
    sweep: {depth: [1, 2, 3]}
  - mcts:playouts=500         # about two playouts for each move, which is far too few
