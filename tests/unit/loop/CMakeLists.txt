gomoku_test(loop)
