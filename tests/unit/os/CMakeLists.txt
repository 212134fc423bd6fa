gomoku_test(os)
