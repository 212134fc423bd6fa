gomoku_test(game)
