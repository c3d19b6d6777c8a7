# yaml-language-server: $schema=taikai.schema.json
# Tree search against Monte Carlo search in Hex, where a playout is cheap and an evaluation is dear.
game: hex:size=9              # 11 by default
games: 20                     # for each pair of players
openings: auto                # each is played once from each side, which does the job of the swap rule
players:
  - ai: alphabeta             # judges how far each side is from joining its edges
    sweep: {depth: [1, 2]}
  - ai: mcts                  # knows only the rules, and learns from random games
    sweep: {playouts: [5000, 20000]}
