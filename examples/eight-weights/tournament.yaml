# `taikai tune .` finds the weights. `taikai run .` plays the present ones against the bundled evaluation.
name: eight-weights
game: othello
plugin_paths: [build]
players:
  - {name: mine, ai: eight-weights, params: {depth: 3}}
  - alphabeta:depth=3
tune:
  player: mine
  params:
    corner: {min: -100, max: 100}
    beside_corner: {min: -100, max: 100}
    inside_corner: {min: -100, max: 100}
    edge: {min: -100, max: 100}
    discs: {min: -100, max: 100}
    mobility: {min: -100, max: 100}
    frontier: {min: -100, max: 100}
    centre: {min: -100, max: 100}
