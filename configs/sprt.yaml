# yaml-language-server: $schema=taikai.schema.json
# Did a change make an AI stronger? The match stops as soon as the games can tell.
game: connect4
sprt: {elo0: 0, elo1: 20}     # H0: the first player is no better. H1: it is 20 Elo better.
players:
  - {name: new, ai: alphabeta, params: {depth: 4}}
  - {name: old, ai: alphabeta, params: {depth: 3}}
