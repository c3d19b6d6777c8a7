x-base: &base {ai: alphabeta, params: &params {depth: 2}}
game: Connect-Four
openings: {file: 'my openings.txt'}
sprt: {elo0: -1.5, elo1: 10, alpha: 0.05, beta: 0.1, model: normalized}
players:
  - <<: *base
    name: one
  - {ai: "bot.py:level=2", params: *params}
compare: {depths: [1, 2], by_ply: true}
