gomoku_test(bots)
