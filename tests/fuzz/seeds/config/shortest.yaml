game: tictactoe
players: [a, b]
