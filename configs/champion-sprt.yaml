# yaml-language-server: $schema=taikai.schema.json
# Did a change make the champion stronger? Give `new` the change, such as `weights: ../build/training/weights.bin`.
# For a change to its code, give `old` a copy of the earlier library with `plugin:`.
game: othello
sprt: {elo0: 0, elo1: 10}
limits: {clock: 25ms}
openings: {random_plies: 8}
players:
  - {name: new, ai: champion}
  - {name: old, ai: champion, params: {probcut: false}}
