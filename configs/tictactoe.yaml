# yaml-language-server: $schema=taikai.schema.json
# A first tournament: chance against rules against search. `taikai list` shows every AI.
game: tictactoe
games: 50                  # for each pair of players; they take turns to start
anchor: random             # rated 0, so the other ratings read as "this much better than chance"
players:
  - random
  - win-block              # wins if it can, else blocks, else plays at random
  - expert                 # scores each move by the lines it makes, and never loses
  - minimax:ties=random    # searches the whole tree, and draws lots among the best moves
  - alphabeta              # plays as well, from a small part of that tree
  - name: alphabeta+table  # the same again, remembering positions and their mirror images
    ai: alphabeta
    params: {table: true, symmetry: true, ties: random}
