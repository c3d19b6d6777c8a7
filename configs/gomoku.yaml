# yaml-language-server: $schema=taikai.schema.json
# Selective search in Gomoku. With over 200 legal moves, a search gets further if it tries only the likely ones.
game: gomoku                  # or, say, gomoku:size=19,rule=standard
games: 20                     # for each pair of players
openings: auto                # each opening is played twice, once from each side
players:
  - ai: alphabeta             # a sweep enters one player for each value
    params: {moves: near}     # only the cells within two of a stone, the most promising first
    sweep: {depth: [1, 2, 3]}
  - alphabeta:depth=2         # tries every move, for many more nodes
