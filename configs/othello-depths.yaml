# How the work of four searches grows with depth in Othello's middle game. All four find the same values.
#   taikai compare configs/othello-depths.yaml --totals
#   taikai compare configs/othello-depths.yaml --format html > depths.html
game: othello
players:
  - alphabeta
  - {name: sorted, ai: alphabeta, params: {order: eval}}
  - {name: pvs-table, ai: pvs, params: {table: true, deepening: true, order: table+killers+history}}
  - {name: mtdf-table, ai: mtdf, params: {table: true, deepening: true, order: table+killers+history}}
compare:
  random: 10 # positions,
  plies: 20 # each after this many random moves
  depths: 1..6
  baseline: alphabeta
