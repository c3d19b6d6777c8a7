game: checkers
games: 6
players: [random, first]
