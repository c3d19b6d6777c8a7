# What each idea saves when tic-tac-toe is solved from the empty board.
#   taikai compare configs/node-counts.yaml
game: tictactoe
compare:
  ai:
    - minimax # the full tree
    - minimax:table=true # a position that recurs is searched once
    - minimax:table=true,symmetry=true # and so are its turns and mirror images
    - alphabeta # moves that cannot matter are skipped
    - alphabeta:window=narrow # nothing beats a win, so the search stops at one
    - alphabeta:scoring=shortest # finer scores mean fewer ties to cut at
    - alphabeta:order=eval # good moves first
    - alphabeta:table=true,symmetry=true
    - alphabeta:table=true,symmetry=true,window=narrow
    - alphabeta:table=true,symmetry=true,order=eval
    - pvs # later moves get only a test
    - pvs:table=true,symmetry=true
    - mtdf # nothing but such tests
    - mtdf:table=true,symmetry=true
  baseline: alphabeta
