gomoku_test(players)
